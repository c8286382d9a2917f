"""The promises of query."""

import itertools
import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from road_maps import Junction

from contraction_hierarchies_checks import scenes
from contraction_hierarchies_checks.heights import climbed, is_true, up_and_down, way_to
from contraction_hierarchies_checks.pictures import draw, replay, words
from contraction_hierarchies_checks.scenes import Scene
from contraction_hierarchies_checks.watching import WatchedHierarchy
from searchkit.answers import as_sequence, show
from searchkit.arguments import Given
from searchkit.causes import Inquiry, cause
from searchkit.failure import fail
from searchkit.pictures import Picture
from searchkit.solution import Solution

METHODS = ("up_from", "up_to")
EMPTY = "An empty list is returned, and not None, where there is no route."
TOP_TWICE = "The junction where the two climbs meet is put in the route twice."
UNTURNED = "The climb from the goal is joined on without being turned round."
REVERSED = "The route is returned from the goal to the start."
REPEATS = "A junction is expanded again, though it has been expanded from that end before."
NEVER_STOPS = "The search goes on when nothing that waits can lead to a cheaper route."


def ask(solution: Solution, scene: Scene, hierarchy: Given | WatchedHierarchy) -> Any:
    return solution.call("query", hierarchy=hierarchy, start=scene.ends[0], goal=scene.ends[1])


def best_route(scene: Scene) -> tuple[list[Junction] | None, float]:
    start, goal = scene.ends
    [(_, table)] = up_and_down(scene, [start])
    return (way_to(table, goal), table[goal][0]) if goal in table else (None, math.inf)


def cost_of(scene: Scene, route: Sequence[Junction]) -> float | None:
    """None if it is no route between the ends."""
    steps = list(map(scene.costs.get, itertools.pairwise(route)))
    return (
        sum(filter(None, steps))
        if route and (route[0], route[-1]) == scene.ends and None not in steps
        else None
    )


def _slip(scene: Scene, route: Sequence[Junction]) -> str:
    mended: dict[str, list[Sequence[Junction]]] = {
        TOP_TWICE: [[junction for junction, _ in itertools.groupby(route)]],
        REVERSED: [route[::-1]] * (len(route) > 2),
        UNTURNED: [[*route[:n], *route[n:][::-1]] for n in range(1, len(route) - 1)],
    }
    fits = (slip for slip in mended if any(cost_of(scene, r) is not None for r in mended[slip]))
    return next(fits, "")


def expect_cheapest(scene: Scene, answer: Any) -> None:
    best, least = best_route(scene)
    if best is None:
        if answer is not None:
            problem = f"It returned {show(answer)}, but there is no route. It should return None."
            fail(problem, misconception=EMPTY * (answer == []))
        return
    route, cost = ((), math.inf) if answer is None else (as_sequence(answer), None)
    if (cost := cost or cost_of(scene, route)) is None:
        fail(
            f"It returned {show(answer)}, which does not follow links from {show(best[0])} to "
            f"{show(best[-1])}. One route that does is {words(best)}.",
            misconception=_slip(scene, route),
        )
    if cost > least:
        caption = "Your route is blue, and a cheapest one green."
        fail(
            f"It returned {show(answer)}{f', which costs {cost}' * bool(route)}, but "
            f"{words(best)} costs {least}.",
            picture=lambda: draw(scene, caption, route, best, ranked=True),
        )


def expect_no_waste(watched: WatchedHierarchy) -> None:
    scene, best, late = watched.scene, math.inf, set()
    tables = [climbed(scene, end, bool(side)) for side, end in enumerate(scene.ends)]
    costs = [{junction: cost for junction, (cost, _) in table.items()} for table in tables]
    waiting = [dict(each) for each in costs]

    def picture() -> Picture | None:
        return replay(scene, watched.calls, ranked=True)

    for method, junction in watched.calls:
        side, call = METHODS.index(method), f"{method}({show(junction)})"
        if junction not in costs[side]:
            end = show(scene.ends[side])
            fail(f"It called {call}, but the climb from {end} does not get there.", picture=picture)
        if junction not in waiting[side]:
            fail(f"It called {call} twice.", misconception=REPEATS, picture=picture)
        if all(cost > best for each in waiting for cost in each.values()):
            if side in late:
                fail(
                    f"It had expanded the top of a route that costs {best} from both ends, and "
                    f"all that waited at either end cost more. Yet it called {method} twice more.",
                    misconception=NEVER_STOPS,
                    picture=picture,
                )
            late.add(side)
        del waiting[side][junction]
        if junction in costs[1 - side] and junction not in waiting[1 - side]:
            best = min(best, costs[0][junction] + costs[1][junction])


def smaller(scene: Scene) -> Iterator[Scene]:
    return filter(is_true, scenes.smaller(scene))


def twins(rng: Random, scene: Scene) -> Iterator[Scene]:
    return filter(is_true, scenes.twins(rng, scene))


def _watch(inquiry: Inquiry, scene: Scene) -> tuple[Any, WatchedHierarchy]:
    answer = ask(inquiry.solution, scene, watched := WatchedHierarchy(scene))
    return answer, watched


@cause
def wrong_way(inquiry: Inquiry) -> str | None:
    """The search from the goal follows links that lead away from it, and not those towards it."""
    _, watched = _watch(
        inquiry, scenes.Scene(tuple("SGT"), (("S", "T", 1), ("T", "G", 1)), ("S", "G"))
    )
    if ("up_from", "G") in watched.calls and ("up_to", "G") not in watched.calls:
        return "On a trip to G, it called up_from('G') and never up_to('G')."
    return None


@cause
def stops_early(inquiry: Inquiry) -> str | None:
    """The search stops too early, while a junction that is cheaper than its best route waits."""
    scene = inquiry.case
    answer, watched = _watch(inquiry, scene)
    best, least = best_route(scene)
    found = math.inf if answer is None else cost_of(scene, as_sequence(answer))
    if best is None or found is None or found <= least or not watched.calls:
        return None
    top = best.index(max(best, key=scene.rank.__getitem__))
    for side, climb in enumerate((best[: top + 1], best[top:][::-1])):
        step = getattr(watched.hierarchy, METHODS[side])
        expanded = [junction for method, junction in watched.calls if method == METHODS[side]]
        for junction in [each for each in climb if each not in expanded][:1]:
            # One that was offered twice may wait under the wrong key, which is another fault.
            offers = sum(junction in dict(step(each)) for each in expanded)
            if offers <= 1 and _goes_on(inquiry):
                return f"It never called {METHODS[side]}({show(junction)}), on the cheapest route."
    return None


def _goes_on(inquiry: Inquiry) -> bool:
    """Whether it finds a plain route, but not a cheaper one that takes more steps at one end."""
    arcs = (("S", "T", 10), ("T", "G", 10), ("S", "G", 21))
    plain = scenes.Scene(tuple("SGT"), arcs[:2], ("S", "G"))
    climb = (("S", "A", 3), ("A", "B", 12), ("B", "C", 1), ("C", "D", 1), ("D", "G", 1))
    longer = scenes.Scene(tuple("SGTABCD"), (*arcs[:2], *climb), ("S", "G"))
    back = tuple((b, a, cost) for a, b, cost in longer.arcs)
    trips = (longer, longer._replace(arcs=back, ends=("G", "S")))
    misses = any(len(as_sequence(_watch(inquiry, each)[0] or ())) < 6 for each in trips)
    return misses and _watch(inquiry, plain)[0] in (list("STG"), tuple("STG"), None)


CAUSES = [wrong_way, stops_early]
