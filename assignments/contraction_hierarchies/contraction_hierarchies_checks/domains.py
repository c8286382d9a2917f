"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span

NAMES = Kinds({"strings": "letters", "numbers": "numbers", "tuples": "tuples"})
COSTS = Kinds(
    {
        "whole": tuple(range(1, 10)),
        "floats like 0.25": (0.25, 0.5, 0.75, 1.25, 2.5),
        "often 0": (0, 0, 1, 2, 3),
        "often equal": (1, 1, 2),
        "equal to ten digits": (10**10, 10**10 + 1, 2 * 10**10, 2 * 10**10 + 1),
        "tiny (about 1e-21)": tuple(k * 2.0**-70 for k in range(1, 7)),
        "huge (about 1e21)": tuple(k * 2.0**70 for k in range(1, 7)),
    }
)
WAYS = Kinds({"none": 0, "some": 0.5, "all": 1})
NAMING = (
    'Junctions that are {names}, of one kind in a map. Some are falsy, like `0`, `""` and `()`. '
    "The same names return in other maps, so keep nothing between calls."
)
ROADS = (
    NAMING,
    (
        "Costs that are {costs}. None is negative. Their sums are exact in floating point, so "
        "compare them with no tolerance."
    ),
    (
        "Maps with {share} roads, of which {two_way} have a road back, whose cost may differ. A "
        "map may be in several pieces. No road leads from a junction to itself, and at most one "
        "from it to another."
    ),
)
SHARED = {
    "names": NAMES,
    "costs": COSTS,
    "share": Kinds({"very few": 1, "few": 1.8, "many": 3}),
    "two_way": WAYS,
}

WITNESSES = Domain(
    "witness_search",
    *ROADS,
    "{size} junctions. `avoid` is {avoid}, and never the source.",
    "A limit that is {limit}.",
    size=Span(1, 300, usual=(4, 12)),
    avoid=Kinds({"a junction": True, "`None`": False}),
    limit=Kinds({"0": 0, "low": 2, "high": 4, "`math.inf`": None}),
    **SHARED,
)
CROSSROADS = Domain(
    "find_shortcuts", *ROADS, "{size} junctions.", size=Span(1, 7, usual=(4, 6)), **SHARED
)
HUBS = Domain(
    "find_shortcuts", "Also a hub, with {size} roads in and as many out.", size=Span(8, 24)
)
MAPS = Domain(
    "contract build",
    *ROADS,
    "{size} junctions, some of which may have no road.",
    size=Span(1, 24, usual=(4, 9)),
    **SHARED,
)
CHAINS = Domain("contract build", "Also one long road of {size} junctions.", size=Span(50, 120))
COUNTRIES = Domain(
    "build",
    "For `order`, `country({side})` with any seed, and with its junctions renumbered by chance.",
    side=Kinds({"16": 16}),
)
TRIPS = Domain(
    "query",
    *ROADS,
    "True hierarchies of {size} junctions, with any superfluous shortcuts.",
    "There may be no route, and the start may be the goal.",
    size=Span(1, 300, usual=(5, 14)),
    **SHARED,
)
PACKED = Domain(
    "unpack",
    NAMING,
    (
        "Routes that stand for {size} roads, with shortcuts that are nested {nesting}. The "
        "recursion limit is high enough for them."
    ),
    "Routes of {shape}. So a junction, or a link, may come up again.",
    "`links` has others too, and the link back may have another middle.",
    names=NAMES,
    size=Span(0, 500, usual=(2, 12), also=(1, 4)),
    nesting=Kinds({"on the left": "left", "on the right": "right", "on both sides": "both"}),
    shape=Kinds(
        {
            "one link": "one",
            "several links": "several",
            "one lap": "round",
            "two laps": "twice",
        }
    ),
)
DOMAINS = [WITNESSES, CROSSROADS, HUBS, MAPS, CHAINS, COUNTRIES, TRIPS, PACKED]
