"""Ready-made cases for the searches that several assignments ask for."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from hypothesis import strategies as st

from searchkit._base.graph import Graph
from searchkit.checks import Cases, seeded
from searchkit.domains import Kinds
from searchkit.search import domains, shapes
from searchkit.search.planted import PlantedGraph
from searchkit.search.reducer import smaller_graphs
from searchkit.search.strategies import Estimates, graphs, reopening_traps, trees
from searchkit.search.variants import disguised, twins
from searchkit.traps import Traps

__all__ = [
    "CORNERS",
    "SLOPES",
    "awkward",
    "awkward_trees",
    "dense",
    "finite",
    "inconsistent",
    "infinite",
    "ladder",
    "large",
    "large_trees",
    "long_road",
    "traps",
    "walks",
]

GraphCases = Cases[Graph[Any]]

# Random graphs are slow to find these, and each is the smallest that shows its fault.
CORNERS: tuple[Graph[Any], ...] = (
    Graph("A", ["C"], [("A", "B", 1), ("B", "C", 1)]),
    Graph("A", ["A"], [("A", "B", 1), ("B", "A", 1)]),
    Graph("A", [], [("A", "B", 1)]),
    Graph("A", [], [("A", "B", 1), ("B", "C", 1), ("C", "A", 1), ("C", "B", 0), ("B", "B", 0)]),
    # A short and a long way to 3, in both orders: the long way must not use 3 up.
    Graph(1, [5], [(1, 2, 1), (2, 3, 1), (1, 3, 1), (3, 4, 1), (4, 5, 1)]),
    Graph(1, [5], [(1, 3, 1), (1, 2, 1), (2, 3, 1), (3, 4, 1), (4, 5, 1)]),
    # Ways that are short and dear, or long and cheap.
    Graph("A", ["E"], [("A", "B", 5), ("A", "C", 1), ("B", "E", 1), ("C", "D", 1), ("D", "E", 1)]),
    Graph("A", ["C"], [("A", "B", 1), ("A", "C", 5), ("B", "C", 1)]),
    Graph("A", ["C"], [("A", "C", 5), ("A", "B", 1), ("B", "C", 1)]),
    Graph("A", ["D"], [("A", "B", 1), ("A", "C", 4), ("B", "C", 1), ("C", "D", 9)]),
    Graph("A", ["D"], [("A", "B", 1), ("A", "C", 4), ("B", "C", 1), ("C", "D", 3), ("A", "D", 6)]),
    Graph("A", ["C"], [("A", "B", 5), ("A", "B", 1), ("A", "B", 6), ("B", "C", 1), ("A", "C", 4)]),
    Graph("A", ["C"], [("A", "B", 0), ("B", "A", 0), ("B", "C", 1)]),
    Graph("A", ["B", "C"], [("A", "B", 0.75), ("A", "C", 0.25)]),
    Graph("A", ["B", "C"], [("A", "B", 0.25), ("A", "C", 0.75)]),
    # Two ways into one dead end.
    Graph("A", [], [("A", "B", 1), ("A", "C", 1), ("B", "D", 1), ("C", "D", 1)]),
    # Falsy states.
    Graph(1, [2], [(1, 0, 1), (0, 2, 1)]),
    Graph(0, [2], [(0, 1, 1), (1, 2, 1)]),
    Graph(2, [0], [(2, 1, 1), (1, 0, 1)]),
)

# With a consistent h. The dearer way loses by so little that any slip in using h takes it.
CLOSE_CALLS: tuple[Graph[Any], ...] = (
    Graph("A", ["C"], [("A", "B", 1), ("B", "C", 10), ("A", "C", 12)], {"B": 10}),
    Graph("A", ["C"], [("A", "B", 1), ("B", "C", 100), ("A", "C", 101.25)], {"B": 100}),
    Graph("A", ["C"], [("A", "B", 1), ("B", "C", 9), ("A", "C", 2)], {"A": 2, "B": 9}),
    Graph("A", ["C"], [("A", "B", 1), ("B", "C", 8), ("A", "C", 9.25)], {"B": 8}),
    Graph("A", ["C"], [("A", "C", 16), ("A", "B", 12), ("B", "C", 3)], {"B": 2}),
    # Dead ends that h warns of.
    Graph("A", ["C"], [("A", "B", 1), ("A", "C", 2)], {"B": 9}),
    Graph(
        "A",
        ["G"],
        [("A", "B", 1), ("B", "G", 7), ("A", "C", 8), ("C", "G", 1), ("A", "D", 1)],
        {"B": 7, "C": 1, "D": 9},
    ),
)
# With any h: it rises along the way that looks best, or it tells children apart by fractions.
SLOPES: tuple[Graph[Any], ...] = (
    Graph("A", [], [("A", "B", 1), ("A", "C", 1), ("B", "D", 1)], {"B": 1, "C": 2, "D": 3}),
    Graph("A", [], [("A", child, 1) for child in "BCDE"], {"B": 2.5, "C": 1, "D": 3, "E": 2.25}),
    Graph("A", [], [("A", "B", 9), ("A", "C", 1)], {"B": 1, "C": 2}),
)

# The start is reached again, or lies in the way.
ROUND_THE_START: tuple[Graph[Any], ...] = (
    Graph("A", ["A"], []),
    Graph("A", ["B"], []),
    Graph("A", ["B"], [("A", "A", 1), ("A", "B", 1)]),
    Graph("A", ["B"], [("A", "B", 1), ("A", "A", 0)]),
    Graph("A", ["C"], [("A", "B", 1), ("B", "A", 1), ("B", "B", 0), ("B", "C", 5)]),
    Graph(0, [2], [(0, 1, 0), (1, 0, 0), (1, 2, 0)]),
    # -1 is a common mark for no state, and it has the hash of -2.
    Graph(0, [1], [(0, -1, 1), (-1, -2, 1), (-2, 1, 1)]),
    Graph("ab", ["b"], [("ab", "a", 1), ("a", "A", 1), ("A", "b", 1)]),
)


def awkward(
    count: int, estimates: Estimates = "none", *, most_paths: int = shapes.MOST_PATHS
) -> GraphCases:
    """The corners, small graphs at every pair of edges, and `count` more with their twins."""
    return domains.SMALL.cases(
        partial(shapes.small, estimates=estimates, most_paths=most_paths),
        count,
        fixed=lambda: [*_corners(estimates), *ROUND_THE_START, *_close_calls(estimates)],
        twins=twins,
        smaller=smaller_graphs,
    )


def awkward_trees(count: int, estimates: Estimates = "none") -> GraphCases:
    """Small trees at every pair of edges, and `count` more with their twins."""
    return domains.SMALL.cases(
        partial(shapes.small, estimates=estimates),
        count,
        within={"arcs": Kinds({"a tree": "tree"})},
        fixed=SLOPES if estimates == "arbitrary" else (),
        twins=twins,
        smaller=smaller_graphs,
    )


def large_trees(estimates: Estimates = "none", *, width: int = 40) -> GraphCases:
    """A tall tree and a wide one, for checks of the order of a walk. Any h is arbitrary."""
    return Cases(
        varied=lambda rng: shapes.large_trees(rng, estimates, width), smaller=smaller_graphs
    )


def ladder(estimates: Estimates = "none") -> GraphCases:
    """A graph in which any path is easy to find, and there are far too many to list."""
    return Cases(varied=lambda rng: [shapes.ladder(rng, estimates)], smaller=smaller_graphs)


def large(estimates: Estimates = "none", *, cycles: bool = True) -> GraphCases:
    """A long, a wide and a bushy graph, for checks of the answer. They need no closed set."""
    build = partial(shapes.large, estimates=estimates, cycles=cycles)
    return domains.LARGE.cases(build, 0, smaller=smaller_graphs)


def dense(count: int, estimates: Estimates = "none") -> GraphCases:
    """Graphs with very many paths, for checks of effort: a search needs a closed set for them."""
    build = partial(shapes.dense, estimates=estimates)
    strategy = seeded(build, size=st.integers(14, 28))
    return Cases(strategy, count, varied=lambda rng: [build(rng, 140)], smaller=smaller_graphs)


def traps(beside: str, name: str) -> GraphCases:
    """`Traps` that are graphs."""
    return Traps(beside, name, Graph, PlantedGraph, vary=disguised, smaller=smaller_graphs)


def _corners(estimates: Estimates) -> tuple[Graph[Any], ...]:
    return CORNERS + {"consistent": CLOSE_CALLS, "arbitrary": SLOPES}.get(estimates, ())


def _close_calls(estimates: Estimates) -> Iterator[Graph[Any]]:
    """Costs far from 1 show up a made-up infinity, a tolerance, and an h that is nudged."""
    for unit, base in ((1 / domains.HUGE, 1), (domains.HUGE, 1), (1, domains.NEAR)):
        arcs = [("A", "C", (2 * base + 1) * unit), ("A", "B", base * unit), ("B", "C", base * unit)]
        h = {} if estimates == "none" else {"B": base * unit}
        yield from (Graph("A", ["C"], arcs[::order], h) for order in (1, -1))
        # D is only just not worth expanding.
        spur = [("A", "D", unit), ("D", "C", 2 * base * unit), *arcs[1:]]
        yield Graph("A", ["C"], spur, h and h | {"D": 2 * base * unit})


def finite(count: int, estimates: Estimates = "none", *, corners: bool = False) -> GraphCases:
    """Finite graphs with every awkward feature."""
    fixed = _corners(estimates) if corners else ()
    return Cases(graphs(estimates=estimates), count, fixed=fixed, smaller=smaller_graphs)


def infinite(count: int, estimates: Estimates = "none") -> GraphCases:
    """Infinite graphs in which a goal can be reached."""
    fixed = [Graph(0, [2], [(0, 1, 1), (1, 2, 1)], endless=[0])]
    build = partial(shapes.infinite, estimates=estimates)
    return domains.INFINITE.cases(build, count - 1, fixed=fixed, smaller=smaller_graphs)


def inconsistent(count: int) -> GraphCases:
    """Graphs whose h is admissible but not consistent, half of them built to need reopening."""
    once = [("A", "B", 1), ("A", "C", 3), ("B", "C", 1), ("C", "D", 5), ("A", "D", 7.5)]
    # Three ways to E, each cheaper than the last and looking worse.
    twice = [("A", "E", 6), ("A", "B", 1), ("B", "E", 3), ("A", "C", 1), ("C", "E", 1)]
    fixed = [
        Graph("A", ["D"], once, {"B": 5}),
        Graph("A", ["G"], [*twice, ("E", "G", 20)], {"B": 10, "C": 15}),
    ]
    strategy = reopening_traps() | graphs(estimates="admissible")
    return Cases(strategy, count, fixed=fixed, varied=shapes.junctions, smaller=smaller_graphs)


def walks(count: int) -> GraphCases:
    """Trees, for telling a depth-first walk from any other."""
    full = [(state // 2, state, 1) for state in range(2, 16)]
    fixed = [Graph(1, [], full), Graph(1, [6], [(s - 1, s, 1) for s in range(2, 7)])]
    return Cases(trees(), count, fixed=fixed, smaller=smaller_graphs)


def long_road(steps: int, cost: float = 1) -> Graph[int]:
    """One two-way road with the goal at its end, which shows up a limit that is built in."""
    arcs = [arc for s in range(steps) for arc in ((s, s + 1, cost), (s + 1, s, cost))]
    return Graph(0, [steps], arcs)
