"""The promises of find_shortcuts."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from road_maps import Arc, Junction

from contraction_hierarchies_checks.pictures import draw, words
from contraction_hierarchies_checks.scenes import Scene
from contraction_hierarchies_checks.watching import given_map
from searchkit import Graph
from searchkit.answers import as_collection, as_number, as_sequence, show
from searchkit.causes import Inquiry, cause, telltale
from searchkit.failure import fail
from searchkit.pictures import Picture
from searchkit.search import facts_of
from searchkit.solution import Solution

BACKWARDS = "A shortcut's two ends are given the wrong way round."
ONE_ROAD = "A shortcut is given the cost of only one of its two roads."
LOOPS = "A shortcut is added from a junction to itself."
CAPTION = "The junction is yellow, and your shortcuts are dashed."


def ask(solution: Solution, scene: Scene) -> list[Arc]:
    answer = solution.call("find_shortcuts", roads=given_map(scene), junction=scene.ends[0])
    triples = (as_sequence(each, "A shortcut", 3) for each in as_collection(answer))
    return [(a, b, as_number(cost, "A shortcut's cost")) for a, b, cost in triples]


def expect_distances_kept(scene: Scene, shortcuts: Sequence[Arc]) -> None:
    [junction], costs = scene.ends, scene.costs
    ways_in = {a: cost for a, b, cost in scene.arcs if b == junction}
    ways_out = {b: cost for a, b, cost in scene.arcs if a == junction}
    through = {(a, b): ways_in[a] + ways_out[b] for a, b in itertools.product(ways_in, ways_out)}
    for a, b, cost in shortcuts:
        said, via = f"It returned the shortcut {show((a, b, cost))}", words([a, junction, b])
        if (a, b) not in through:
            slip = BACKWARDS * (through.get((b, a)) == cost)
            fail(f"{said}, but the map has no way {via}.", misconception=slip)
        if cost != through[a, b]:
            slip = ONE_ROAD * (cost in (costs[a, junction], costs[junction, b]))
            fail(f"{said}, but {via} costs {through[a, b]}.", misconception=slip)
    left, added = (*scene.without({junction}).arcs, *shortcuts), {arc[:2] for arc in shortcuts}
    for (a, b), cost in through.items():
        if a == b or (a, b) in added or (best := facts_of(Graph(a, (b,), left)).best_cost) <= cost:
            continue
        now = "no way is left" if best == math.inf else f"the cheapest way costs {best}"
        way = [a, junction, b]
        fail(
            f"It returned {show(shortcuts)}. But {words(way)} costs {cost}, and once "
            f"{show(junction)} is gone, {now}.",
            picture=lambda: draw(scene, f"{CAPTION} The lost way is green.", (), way, shortcuts),  # noqa: B023
        )


def plain_witness(
    costs: Mapping[tuple[Junction, Junction], float],
    a: Junction,
    b: Junction,
    cost: float,
    stops: Iterable[Junction],
) -> tuple[list[Junction], float] | None:
    """A cheaper way of at most two roads, through one of the `stops`."""
    for way in ([a], [a, b], *([a, stop, b] for stop in stops)):
        steps = [costs.get(pair, math.inf) for pair in itertools.pairwise(way)]
        if way[-1] == b and sum(steps) < cost:
            return way, sum(steps)
    return None


def expect_needed(
    scene: Scene,
    shortcut: Arc,
    stops: Iterable[Junction],
    picture: Callable[[Sequence[Junction]], Picture | None],
) -> None:
    if found := plain_witness(scene.costs, *shortcut, stops):
        way, cost = found
        witness = f"{words(way)} costs only {cost}" if len(way) > 1 else "it leads nowhere"
        fail(
            f"It added the shortcut {show(shortcut)}, but {witness}.",
            misconception=LOOPS * (len(way) == 1),
            picture=lambda: picture(way),
        )


def expect_economy(scene: Scene, shortcuts: Sequence[Arc]) -> None:
    stops = [each for each in scene.junctions if each not in scene.ends]

    def picture(way: Sequence[Junction]) -> Picture | None:
        return draw(scene, f"{CAPTION} A witness is green.", (), way, shortcuts)

    for shortcut in shortcuts:
        expect_needed(scene, shortcut, stops, picture)


def _probe(*arcs: Any) -> Scene:
    """A -> V -> B costs 4, and these are the other roads."""
    arcs = tuple((arc[0], arc[1], int(arc[2])) for arc in ("AV2", "VB2", *arcs))
    return Scene(tuple("AVBX"), arcs, ("V",))


ADDED = [("A", "B", 4)]
NEVER_LOOKS = telltale(
    "A shortcut is added for every way through the junction, whatever other way there is.",
    "It added A -> B for 4 beside a road that costs 1, and beside a way of two roads that costs 2.",
    ask,
    [(_probe("AB1"), ADDED), (_probe("AX1", "XB1"), ADDED), (_probe(), ADDED)],
)
ONLY_DIRECT = telltale(
    "Only a direct road counts as a witness.",
    "It left out A -> B for 4 beside a road that costs 1, but not beside two that cost 1 each.",
    ask,
    [(_probe("AB1"), []), (_probe("AX1", "XB1"), ADDED), (_probe(), ADDED)],
)
OF_WASTE = [NEVER_LOOKS, ONLY_DIRECT]


@cause
def own_witness(inquiry: Inquiry) -> str | None:
    """No shortcut is ever added, as when a way through the junction is its own witness."""
    probes = (_probe(), _probe("AB5", "VX9"), _probe("AX3", "XB3"))
    if not any(ask(inquiry.solution, probe) for probe in probes):
        return "It added nothing for A -> V -> B, whether the other ways were dearer or absent."
    return None


@cause
def falsy_own_witness(inquiry: Inquiry) -> str | None:
    """A falsy junction is not avoided, so the way through it is taken for its own witness."""
    named, falsy = _probe(), _probe().renamed(["A", "", "B", "X"])
    if ask(inquiry.solution, named) == ADDED and not ask(inquiry.solution, falsy):
        return "It added A -> B for A -> V -> B, but not when V was called ''."
    return None


OF_LOSSES = [
    own_witness,
    falsy_own_witness,
    telltale(
        "A direct road is taken for a witness, whatever it costs.",
        "It left out A -> B for 4 beside a road that costs 5, but not beside two that cost 3 each.",
        ask,
        [(_probe("AB5"), []), (_probe("AB9"), []), (_probe("AX3", "XB3"), ADDED)],
    ),
    telltale(
        "No shortcut is added where the witness search does not reach the other end.",
        "It added A -> B beside a dearer road, but not where A -> V -> B was the only way.",
        ask,
        [(_probe("AB5", "VX9"), ADDED), (_probe("AB1"), []), (_probe(), [])],
    ),
    telltale(
        "A witness is looked for in the wrong direction.",
        "It left out A -> B for 4 beside a road from B to A, and added it where there was none.",
        ask,
        [(_probe("BA1"), []), (_probe(), ADDED)],
    ),
]
