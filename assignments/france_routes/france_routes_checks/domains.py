"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span
from searchkit.search import domains

MAPS = Domain(
    "safe_scale",
    "Connected maps of {size} cities, such as {shape}. Every road runs both ways.",
    "Roads whose lengths are {lengths}, and {scale}. None is 0.",
    "Longitudes that are whole numbers from -1,800 to 1,800, and lie {spread}. "
    "Cities may share one, but at least two differ.",
    size=Span(2, 30, usual=(3, 8), also=[3, 6]),
    shape=Kinds({"a chain": "chain", "a star": "star", "a network with loops": "network"}),
    lengths=Kinds(
        {
            "whole": "whole",
            "fractions": "fractions",
            "almost in proportion to the longitudes": "tied",
        }
    ),
    scale=Kinds({"ordinary": 1, "tiny (about 1e-9)": 2**-36, "huge (1e12 and more)": 2**40}),
    spread=Kinds({"close together": 2, "across a country": 60, "round the world": 1800}),
)
FEW_PATHS = Domain(
    "iterative_deepening",
    "Only problems with few paths: the method in the hints needs at most 130,000 expansions.",
)
DOMAINS = [
    domains.DEPTH_FIRST,
    domains.BREADTH_FIRST.of("breadth_first iterative_deepening uniform_cost"),
    domains.TREES.of("depth_first iterative_deepening"),
    FEW_PATHS,
    domains.GREEDY,
    domains.A_STAR_REOPENING,
    MAPS,
]
