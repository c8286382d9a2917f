"""A recorded search from both ends, and the promises about it."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from road_networks import Trip, network_trip

from searchkit.answers import is_hashable, show
from searchkit.arguments import Given, Hosted
from searchkit.failure import Failure, charged_to, fail
from searchkit.search import (
    GOES_ROUND,
    REPEATS,
    SearchRun,
    costs_to_goal,
    distances,
    expect_any_path,
    expect_cheapest,
    list_states,
)
from searchkit.solution import Solution

RUNAWAY = 3000
FORWARD, BACKWARD = 0, 1
ENDS = ("the start", "the goal")
ESTIMATES = {
    "costs_from_start": {},
    "a_star": {"h": "h"},
    "bidirectional_dijkstra": {},
    "bidirectional_a_star": {"to_goal": "to_goal", "from_start": "from_start"},
}

STOPS_EARLY = (
    "The search settles for a route on which the two ends have met, while a cheaper waits."
)
MEETING_TWICE = "The state where the two halves meet is put into the path twice."
OVERRUNS = "The search goes on after its stopping rule could have ended it."
OVERRUNS_OR_BLIND = "The estimates do not order the frontiers, or the search stops too late."
ONE_ENDED = "Nearly all the work is done from one end."

NetworkTrip = tuple[int, int, int, int]  # the arguments of `network_trip`


class WatchedTrip(Hosted):
    """A trip that shows only the states that have been reached, and notes each expansion."""

    methods = ("is_goal", "successors", "predecessors")

    def __init__(self, trip: Trip[Any], free: Sequence[str]) -> None:
        super().__init__()
        self.trip = trip
        self.expansions: list[tuple[int, Any]] = []
        self._free = ("is_goal", *free)
        self._reached: dict[Any, Any] = {}
        self._reach([trip.start, trip.goal])

    def attributes(self) -> dict[str, object]:
        """The two ends."""
        return {"start": self.trip.start, "goal": self.trip.goal}

    def source(self) -> Given:
        """The trip, written out."""
        trip = self.trip
        tables = {"ahead": trip.estimates, "behind": trip.behind}
        estimates = {name: table for name, table in tables.items() if table}
        return Given(Trip, trip.start, trip.goal, list(trip.arcs), **estimates)

    def is_goal(self, state: Any) -> bool:
        """As in `Trip`."""
        return self.trip.is_goal(self._known(state, "is_goal"))

    def to_goal(self, state: Any) -> float:
        """As in `Trip`."""
        return self.trip.to_goal(self._known(state, "to_goal"))

    def from_start(self, state: Any) -> float:
        """As in `Trip`."""
        return self.trip.from_start(self._known(state, "from_start"))

    def successors(self, state: Any) -> list[tuple[Any, float]]:
        """As in `Trip`."""
        return self._expand(FORWARD, self._known(state, "successors"))

    def predecessors(self, state: Any) -> list[tuple[Any, float]]:
        """As in `Trip`."""
        return self._expand(BACKWARD, self._known(state, "predecessors"))

    def _expand(self, side: int, state: Any) -> list[tuple[Any, float]]:
        self.expansions.append((side, state))
        if len(self.expansions) > RUNAWAY:
            problem = (
                f"The search was stopped after {RUNAWAY:,} expansions, far more than it needs."
            )
            fail(problem, misconception=GOES_ROUND)
        arcs = self.trip.successors(state) if side == FORWARD else self.trip.predecessors(state)
        self._reach([other for other, _ in arcs])
        return arcs

    def _reach(self, found: Sequence[Any]) -> None:
        for state in found:
            if state not in self._reached:
                self._reached[state] = state
                for method in self._free:
                    self.send_ahead(method, state, getattr(self.trip, method)(state))

    def _known(self, state: Any, method: str) -> Any:
        if is_hashable(state) and state in self._reached:
            return self._reached[state]
        fail(f"Your code called {method}({show(state)}), but neither end has reached such a state.")


@dataclass(frozen=True)
class TwoWayRun(SearchRun):
    """A run, with its expansions from the start and from the goal."""

    graph: Trip[Any]
    sides: tuple[list[Any], list[Any]]

    def told(self) -> str:
        """The expansions, in words."""
        forward, backward = (list_states(side) or "nothing" for side in self.sides)
        return f"From the start it expanded {forward}. From the goal it expanded {backward}."


def from_both_ends(solution: Solution, function: str, trip: Trip[Any]) -> TwoWayRun:
    """Run a bidirectional search. A second check gets the same run."""

    def run() -> TwoWayRun:
        problem = WatchedTrip(trip, list(ESTIMATES[function]))
        estimates = {name: problem.method(name) for name in ESTIMATES[function]}
        answer = solution.call(function, problem=problem, **estimates)
        forward, backward = ([s for side, s in problem.expansions if side == end] for end in (0, 1))
        expanded = [state for _, state in problem.expansions]
        return TwoWayRun(trip, answer, expanded, (forward, backward))

    return solution.remember((function, trip), run)


def across_network(solution: Solution, function: str, which: NetworkTrip) -> SearchRun:
    """Run any of the searches, unwatched, on a generated network."""
    problem = Given(network_trip, *which)
    estimates = {name: problem.method(method) for name, method in ESTIMATES[function].items()}
    return SearchRun(
        _network_trip(*which), solution.call(function, problem=problem, **estimates), ()
    )


_network_trip = cache(network_trip)


def expect_best_route(run: TwoWayRun) -> None:
    """The answer is a cheapest path, or None where there is none."""
    blind = replace(run, expanded=())  # the diagnoses of a one-way search would mislead
    try:
        expect_any_path(blind)
    except Failure as failure:
        path = run.answer if isinstance(run.answer, list | tuple) else ()
        if any(a == b for a, b in itertools.pairwise(path)):
            failure.misconception = MEETING_TWICE
        raise
    try:
        expect_cheapest(blind)
    except Failure as failure:
        best = run.facts.best_path(by_cost=True)
        forward, backward = run.sides
        unseen = any(a not in forward and b not in backward for a, b in itertools.pairwise(best))
        run.fail(f"{failure.problem} {run.told()}", STOPS_EARLY if unseen else "", better=best)


def expect_no_waste(run: TwoWayRun, *, informed: bool) -> None:
    """Neither end expands a state twice, and the search keeps to a right stopping rule."""
    for end, side in zip(ENDS, run.sides):
        for state in (each for turn, each in enumerate(side) if each in side[:turn]):
            problem = f"It expanded {show(state)} twice from {end}. {run.told()}"
            run.fail(problem, REPEATS, culprits=[state])
    trip, best = run.graph, run.facts.best_cost
    from_start = {state: g for state, (g, _) in distances([trip.start], trip.arcs).items()}
    costs = (from_start, costs_to_goal([trip.goal], trip.arcs))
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
            f"It expanded {show(u)} from the start and {show(v)} from the goal, and went on. Their "
            f"keys add up to {key(FORWARD, u):g} + {key(BACKWARD, v):g}, though the cheapest route "
            f"costs only {best:g}. No other rule in the handout allows this either. {run.told()}",
            OVERRUNS_OR_BLIND if trip.estimates or trip.behind else OVERRUNS,
            culprits=[u, v],
        )


def expect_shared_work(run: TwoWayRun) -> None:
    """Each end makes at least a tenth of the expansions."""
    with charged_to("answer"):
        expect_best_route(run)
    for end, side in zip(ENDS, run.sides):
        if 10 * len(side) < len(run.expanded):
            problem = f"Only {len(side)} of its {len(run.expanded)} expansions were from {end}."
            run.fail(f"{problem} {run.told()}", ONE_ENDED)
