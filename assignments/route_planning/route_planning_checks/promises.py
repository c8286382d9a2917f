"""What the checks expect of a route, and of the effort of a search from both ends."""

import itertools
import math
from collections import Counter
from typing import Any

from road_networks import Trip

from route_planning_checks.runs import BACKWARD, FORWARD, TwoWayRun
from searchkit.answers import as_sequence, show
from searchkit.failure import Failure, fail
from searchkit.search import REPEATS, SearchRun, expect_any_path, expect_cheapest

ENDS = ("the start", "the goal")

STOPS_EARLY = (
    "The search settles for a route on which the two ends have met, while a cheaper waits."
)
MEETING_TWICE = "The state where the two halves meet is put into the path twice."
OVERRUNS = "The search goes on after its stopping rule could have ended it."
OVERRUNS_OR_BLIND = "The estimates do not order the frontiers, or the search stops too late."
ONE_ENDED = "Nearly all the work is done from one end."


def expect_route(trip: Trip[Any], answer: Any, best_cost: float) -> None:
    """The answer is a path that costs no more than the best, or None if that is infinite."""
    if best_cost == math.inf:
        if answer is not None:
            fail(f"There is no route, so the answer is None, not {show(answer)}.")
        return
    if answer is None:
        fail(f"It returned None, but there is a route that costs {best_cost:.14g}.")
    path, told, cost = as_sequence(answer), f"It returned {show(answer)}", 0.0
    if (*path[:1], *path[-1:]) != (trip.start, trip.goal):
        fail(f"{told}, but a path runs from {show(trip.start)} to {show(trip.goal)}.")
    for state, following in itertools.pairwise(path):
        if not (steps := [step for other, step in trip.successors(state) if other == following]):
            fail(
                f"{told}, but no arc leads from {show(state)} to {show(following)}.",
                misconception=MEETING_TWICE if state == following else "",
            )
        cost += min(steps)
    if cost > best_cost * (1 + 1e-12):
        fail(f"{told}, which costs {cost:.14g}, but the cheapest route costs {best_cost:.14g}.")


def expect_best_route(run: TwoWayRun) -> None:
    """The same of a watched search. On a small trip, a failure also shows a better path."""
    try:
        expect_route(run.trip, run.answer, run.trip.best_cost)
    except Failure as failure:
        if run.trip.is_small:
            _show_a_better_path(run, failure)
        raise


def _show_a_better_path(run: TwoWayRun, found: Failure) -> None:
    blind = SearchRun(run.trip, run.answer, ())  # the diagnoses of a one-way search would mislead
    try:
        expect_any_path(blind)
    except Failure as failure:
        failure.misconception = found.misconception or failure.misconception
        raise
    try:
        expect_cheapest(blind)
    except Failure as failure:
        best, (forward, backward) = blind.facts.best_path(by_cost=True), run.sides
        unseen = any(a not in forward and b not in backward for a, b in itertools.pairwise(best))
        run.fail(failure.problem, STOPS_EARLY if unseen else "", better=best)


def expect_no_waste(run: TwoWayRun, *, informed: bool) -> None:
    """Neither end expands a state twice, and the search keeps to a right stopping rule."""
    for (side, state), times in Counter(run.expansions).items():
        if times > 1:
            run.fail(
                f"It expanded {show(state)} twice from {ENDS[side]}.", REPEATS, culprits=[state]
            )
    trip, best, costs = run.trip, run.trip.best_cost, run.trip.costs
    estimates = (trip.to_goal, trip.from_start)

    def f(side: int, state: Any) -> float:
        return costs[side].get(state, math.inf) + estimates[side](state)

    def key(side: int, state: Any) -> float:
        return f(side, state) - (trip.to_goal(state) + trip.from_start(state)) / 2

    # A loop may look at its rule only once in a round, or before it drops an outdated entry.
    kept = [side[:-1] for side in run.sides]
    u = max([trip.start, *kept[FORWARD]], key=lambda state: key(FORWARD, state))
    v = max([trip.goal, *kept[BACKWARD]], key=lambda state: key(BACKWARD, state))
    keys = [[key(side, state) for state in kept[side]] for side in (FORWARD, BACKWARD)]
    by_sum = key(FORWARD, u) + key(BACKWARD, v) <= best
    by_meeting = all(each == sorted(each) for each in keys) and set(kept[0]).isdisjoint(kept[1])
    by_f = informed and all(f(side, s) <= best for side in (FORWARD, BACKWARD) for s in kept[side])
    if not (by_sum or by_meeting or by_f):
        run.fail(
            f"It expanded {show(u)} from the start and {show(v)} from the goal, and went on. "
            f"Their keys add up to {key(FORWARD, u):.14g} + {key(BACKWARD, v):.14g}, though the "
            f"cheapest route costs only {best:.14g}. No other rule in the handout allows this.",
            OVERRUNS_OR_BLIND if trip.estimates or trip.behind else OVERRUNS,
            culprits=[u, v],
        )


def expect_shared_work(run: TwoWayRun) -> None:
    """Each end makes a tenth of the expansions that come before one has got to the other."""
    trip, made = run.trip, Counter[int]()
    for side, state in run.expansions:
        made[side] += 1
        arcs = trip.successors(state) if side == FORWARD else trip.predecessors(state)
        if (trip.goal, trip.start)[side] in dict(arcs):
            break
    counted = "" if made.total() == len(run.expansions) else " before one end got to the other"
    for side, end in enumerate(ENDS):
        if 10 * made[side] < made.total():
            share = f"Only {made[side]} of its {made.total()} expansions{counted} were from {end}."
            run.fail(share, ONE_ENDED)
