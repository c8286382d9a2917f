"""What the checks may give IDA*, and graphs at the edges of that."""

from collections.abc import Iterator
from random import Random
from typing import Any

from searchkit._base.graph import Graph
from searchkit.checks import Cases
from searchkit.domains import Domain, Kinds
from searchkit.search import domains, shapes, variants
from searchkit.search.cases import GraphCases
from searchkit.search.contours import TRAP_TREES, TRAPS, is_affordable, smaller_affordable
from searchkit.search.corners import _FINEST, CLOSE_CALLS, CORNERS, ROUND_THE_START
from searchkit.search.domains import HUGE, MOST_STATES, MOST_STEPS, MOST_SUCCESSORS, NEAR
from searchkit.search.facts import facts_of
from searchkit.search.listing import Arc
from searchkit.search.planted import PlantedGraph
from searchkit.search.reducer import smaller_graphs
from searchkit.traps import Traps

__all__ = ["IDA_STAR", "awkward", "awkward_trees", "large", "large_trees", "many_passes", "traps"]

MOST_PASSES = 300
FEW_PATHS = 60
# Units and sizes of cost that show up a tolerance, a rounded bound or a made-up infinity.
SCALES = ((1 / HUGE, 1), (HUGE, 1), (1, NEAR), (0.25, 1), *_FINEST)


def _without(dimension: str, ruled_out: str) -> Kinds:
    kinds = domains.SMALL.dimensions[dimension]
    assert isinstance(kinds, Kinds) and ruled_out in kinds.words
    return Kinds({word: edge for word, edge in zip(kinds.words, kinds.edges) if word != ruled_out})


_SMALL = domains.SMALL.of("ida_star")
_SMALL.dimensions = _SMALL.dimensions | {
    "costs": _without("costs", "often 0"),
    "goals": _without("goals", "no goal in reach"),
}
_PASSES = Domain(
    "ida_star",
    "Of the problems above, only those that have a path, and no step that costs 0.",
    "Problems that take {passes}, and up to 50,000 expansions in all.",
    passes=Kinds({f"up to {MOST_PASSES} passes": MOST_PASSES}),
)
IDA_STAR = domains.A_STAR_REOPENING.of("ida_star")
IDA_STAR.dimensions = _SMALL.dimensions | domains.LARGE.dimensions | _PASSES.dimensions
IDA_STAR.statements = (
    *(each for each in IDA_STAR.statements if each not in domains.INFINITE.statements),
    *domains.TREES.statements,
    *_PASSES.statements,
)


def awkward(count: int) -> GraphCases:
    """The corners, small graphs at every pair of edges, and `count` more with their twins."""
    return _SMALL.cases(_small, count, fixed=_corners, twins=_twins, smaller=smaller_affordable)


def awkward_trees(count: int) -> GraphCases:
    """The same, with trees, on which the expansions show each pass and its bound."""
    return _SMALL.cases(
        _small,
        count,
        within={"arcs": Kinds({"a tree": "tree"})},
        fixed=_corner_trees,
        twins=_twins,
        smaller=smaller_affordable,
    )


def large() -> GraphCases:
    """A bushy, a wide and a long tree, which are too large to watch."""
    return domains.LARGE.cases(_large, 0, smaller=smaller_graphs)


def many_passes() -> GraphCases:
    """A tree in which each pass reaches one state more. It is too large to watch."""
    return _PASSES.cases(_terraces, 0, smaller=smaller_graphs)


def large_trees() -> GraphCases:
    """A tall tree, a wide one, and one of many passes, each as large as it pays to watch."""
    return Cases(
        varied=lambda rng: [_road(rng, 110), _fans(rng, [20, 40]), _terraces(rng, 24)],
        smaller=smaller_affordable,
    )


def traps(beside: str, name: str) -> GraphCases:
    """`Traps` that are graphs for IDA*."""
    return Traps(
        beside, name, Graph, PlantedGraph, vary=variants.disguised, smaller=smaller_affordable
    )


def _is_fair(graph: Graph[Any]) -> bool:
    facts = facts_of(graph)
    positive = all(cost > 0 for *_, cost in graph.arcs)
    return bool(facts.goals and positive and facts.is_admissible and is_affordable(graph))


def _small(rng: Random, **choices: Any) -> Graph[Any]:
    while True:
        graph = shapes.small(rng, estimates="admissible", most_paths=FEW_PATHS, **choices)
        if _is_fair(graph):
            return graph


def _twins(rng: Random, graph: Graph[Any]) -> Iterator[Graph[Any]]:
    return filter(_is_fair, variants.twins(rng, graph))


def _corners() -> Iterator[Graph[Any]]:
    yield from filter(_is_fair, (*CORNERS, *ROUND_THE_START, *CLOSE_CALLS))
    # The way that is tried first, from either end, is only just too dear.
    close_calls = [
        Graph(
            "A",
            ["D"],
            [
                ("A", "C", (base + 2) * unit),
                ("A", "B", unit),
                ("B", "C", base * unit),
                ("C", "D", (base + 3) * unit),
                ("A", "D", (2 * base + 5) * unit),
            ],
            {"B": estimate * unit},
        )
        for unit, base in SCALES
        for estimate in (0, 2 * base + 3)
    ]
    # Each of a dozen ways to a junction is cheaper than the last, and all are tried in one pass.
    ways = [arc for way in range(1, 13) for arc in ((0, way, 1), (way, 13, 13 - way))]
    junction = Graph(0, [14], [*ways, (13, 14, 20)], {0: 22})
    for graph in (*TRAPS, *close_calls, junction):
        yield from (graph, Graph(graph.start, graph.goals, graph.arcs[::-1], graph.estimates))


def _corner_trees() -> Iterator[Graph[Any]]:
    yield from TRAP_TREES
    for unit, base in SCALES:  # bounds that only just differ
        arcs = [
            ("A", child, (base + extra) * unit) for child, extra in zip("BCDEF", (1, 3, 0, 4, 2))
        ]
        yield Graph("A", ["E"], arcs)


def _large(rng: Random, shape: str) -> Graph[Any]:
    if shape == "long":
        return _road(rng, MOST_STEPS)
    return _fans(rng, [MOST_SUCCESSORS] * 3) if shape == "wide" else _bush(rng)


def _road(rng: Random, steps: int) -> Graph[Any]:
    """A road with twigs, along which h is exact after the first few steps."""
    arcs: list[Arc] = [(state, state + 1, 1) for state in range(steps)]
    h = {state: steps - state - (state < 5) for state in range(steps)}
    for twig, state in enumerate([*rng.sample(range(5, steps), 12), steps - 1], steps + 1):
        arcs.append((state, twig, 1))
        h[twig] = steps - state - rng.randint(0, 1)
    return variants.named_at_random(rng, Graph(0, [steps], rng.sample(arcs, len(arcs)), h))


def _fans(rng: Random, widths: list[int]) -> Graph[Any]:
    """Fans of dead ends, and then one of goals. The best arc is a middle, a first or a last one."""
    arcs: list[Arc] = []
    state, fan = 0, range(0)
    for left, width in reversed(list(enumerate(widths))):
        fan = range(len(arcs) + 1, len(arcs) + 1 + width)
        onward = fan[(width // 2 + rng.randint(-5, 5), 0, -1)[left]]
        arcs += [(state, child, 2 if child == onward else 1 if left else 3) for child in fan]
        state = onward
    return variants.named_at_random(rng, Graph(0, fan, arcs))


def _bush(rng: Random) -> Graph[Any]:
    """A full tree, all of which lies nearer than the goal."""
    goal = MOST_STATES - 1
    arcs: list[Arc] = [((state - 1) // 4, state, 1) for state in range(1, goal)]
    arcs.append((rng.randrange(goal // 2, goal), goal, 1))
    return variants.named_at_random(rng, Graph(0, [goal], arcs))


def _terraces(rng: Random, passes: int) -> Graph[Any]:
    """Each state costs 1 more than the last. A bound that jumps meets a dearer goal first."""
    strands = round(passes**0.5)
    arcs: list[Arc] = [(max(0, s - strands), s, min(s, strands)) for s in range(1, passes)]
    arcs = [(0, passes, passes), *rng.sample(arcs, len(arcs)), (0, passes + 1, passes)]
    return variants.named_at_random(rng, Graph(0, [passes - 1, passes, passes + 1], arcs))
