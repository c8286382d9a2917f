"""The promises of witness_search."""

from collections import Counter
from typing import Any

from road_maps import Junction

from contraction_hierarchies_checks.heights import Table, way_to
from contraction_hierarchies_checks.pictures import draw, replay, words
from contraction_hierarchies_checks.scenes import Scene
from contraction_hierarchies_checks.watching import WatchedMap, given_map
from searchkit.answers import as_mapping, as_number, show
from searchkit.causes import Inquiry, cause, telltale
from searchkit.failure import fail
from searchkit.solution import Solution

NO_SOURCE = "The source is left out of the answer."
SHORT_OF_THE_LIMIT = "A junction that costs exactly the limit is left out."
HAS_AVOID = "The junction to avoid is entered."
BEYOND = "Junctions that cost more than the limit get into the answer."
GOES_TOO_FAR = "The search expands junctions that it will not return."
REPEATS = "A junction is expanded again, though it has been expanded before."


def ask(solution: Solution, scene: Scene, roads: WatchedMap | None = None) -> Any:
    source, avoid = scene.ends
    arguments = {"source": source, "avoid": avoid, "limit": scene.limit}
    return solution.call("witness_search", roads=roads or given_map(scene), **arguments)


def expect_cheapest_costs(scene: Scene, answer: Any) -> None:
    """Follow the roads that explain the answer, and then look for one that contradicts it."""
    answer = {key: as_number(cost, "A cost") for key, cost in as_mapping(answer).items()}
    (source, avoid), said = scene.ends, f"It returned {show(answer)}"
    if answer.get(source) != 0:
        slip = NO_SOURCE * (source not in answer)
        fail(f"{said}, but the source {show(source)} costs 0.", misconception=slip)
    if avoid is not None and avoid in answer:
        fail(f"{said}, but {show(avoid)} is to be avoided.", misconception=HAS_AVOID)
    arcs = [(a, b, cost) for a, b, cost in scene.arcs if a in answer and b != avoid]
    arcs = [(a, b, answer[a] + cost) for a, b, cost in arcs if answer[a] + cost <= scene.limit]
    explained: Table = {source: (0, None)}
    while more := {
        b: (cost, a) for a, b, cost in arcs
        if a in explained and b not in explained and answer.get(b) == cost
    }:  # fmt: skip
        explained |= more
    offers = [(a, b, cost) for a, b, cost in arcs if a in explained]
    if faults := [(a, b, c) for a, b, c in offers if b not in explained or c < answer[b]]:
        before, junction, cost = min(faults, key=lambda arc: arc[2])
        way = [*way_to(explained, before), junction]
        fail(
            f"{said}, but the cheapest way to {show(junction)} costs {cost}: {words(way)}.",
            misconception=SHORT_OF_THE_LIMIT * (junction not in answer and cost == scene.limit),
            picture=lambda: draw(scene, "That way is green.", better=way),
        )
    if extra := [each for each in answer if each not in explained]:
        missing = "" if avoid is None else f" that misses {show(avoid)}"
        fail(
            f"{said}, but no way to {show(extra[0])}{missing} is within the limit, {scene.limit}.",
            misconception=BEYOND * all(answer[each] > scene.limit for each in extra),
        )


def expect_no_waste(roads: WatchedMap, answer: Any) -> None:
    for (method, junction), times in Counter(roads.calls).items():
        call, picture = (
            f"{method}({show(junction)})",
            lambda: replay(roads.scene, roads.calls, False),
        )
        if method != "successors":
            fail(f"It called {call}, which a search from the source does not need.")
        if junction not in answer:
            problem = f"It called {call}, though that junction is not in the answer."
            fail(problem, misconception=GOES_TOO_FAR, picture=picture)
        if times > 1:
            fail(f"It called {call} {times} times.", misconception=REPEATS, picture=picture)


def _probe(*arcs: Any, avoid: Junction | None = None, limit: float = 99) -> Scene:
    return Scene(
        tuple("SABC"), tuple((a, b, int(cost)) for a, b, cost in arcs), ("S", avoid), limit
    )


@cause
def ignores_avoid(inquiry: Inquiry) -> str | None:
    """The search goes through the junction that it should avoid."""
    around = _probe("SA1", "AB1", "SB5", "BC1", avoid="A")
    answer = ask(inquiry.solution, around)
    if isinstance(answer, dict) and (answer.get("B"), answer.get("C")) == (2, 3):
        return "With S -> A -> B for 2 and S -> B for 5, and A to avoid, it gave B the cost 2."
    return None


CAUSES = [
    ignores_avoid,
    telltale(
        "A junction keeps the cost of the first way that is found, though a cheaper one follows.",
        "With S -> B for 5 and S -> A -> B for 2 it gave B the cost 5, whichever road came first.",
        ask,
        [
            (_probe("SA1", "SB5", "AB1"), {"S": 0, "A": 1, "B": 5}),
            (_probe("SB5", "SA1", "AB1"), {"S": 0, "A": 1, "B": 5}),
            (_probe("SA1", "SB2", "AB5", "BC1"), {"S": 0, "A": 1, "B": 2, "C": 3}),
        ],
    ),
    telltale(
        "The limit is applied to each road, and not to the cost from the source.",
        "With a limit of 3, it followed two roads that cost 2 each, but not one that costs 4.",
        ask,
        [
            (_probe("SA2", "AB2", "BC2", limit=3), {"S": 0, "A": 2, "B": 4, "C": 6}),
            (_probe("SA2", "SB4", limit=3), {"S": 0, "A": 2}),
        ],
    ),
]
