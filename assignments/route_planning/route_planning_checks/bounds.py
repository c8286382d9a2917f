"""What the checks expect of the estimates, and of the tables that landmarks are made of."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from road_networks import Landmark

from route_planning_checks.cases import Flight
from searchkit import Graph
from searchkit.answers import as_number, show
from searchkit.failure import fail
from searchkit.search import NEVER_UPDATES, SearchRun, costs_to_goal, distances
from searchkit.solution import Solution

METRE = 0.001
NOT_TOP_SPEED = "A speed other than the highest is used, so the estimate can be too high."
HOURS = "The time is in hours, where minutes are asked for."
ONE_WAY = "A bound is used both ways round, which is safe only where every road runs both ways."


def expect_straight_lines(solution: Solution, flights: Sequence[Flight]) -> None:
    """Each distance is right to a metre."""
    answers = solution.sweep("straight_line", "a, b", (flight[:2] for flight in flights))
    for (_, answer), (_, _, km) in zip(answers, flights):
        if abs((got := as_number(answer)) - km) > METRE:
            fail(f"These places are {km:.3f} km apart, but it returned {got:.10g}.")


def expect_travel_time(solution: Solution, flight: Flight, top: float) -> None:
    """In that time, a car at the top speed covers exactly the straight line."""
    a, b, km = flight
    slower = {"lane": top / 4, "road": top / 2, "track": top / 8}
    speeds = dict(sorted({**slower, "express" if top % 20 else "motorway": top}.items()))
    minutes = as_number(solution.call("travel_time", a=a, b=b, speeds=speeds))
    if abs((covered := minutes / 60 * top) - km) > METRE:
        why = HOURS if math.isclose(covered * 60, km, rel_tol=0.01) else ""
        fail(
            f"It returned {minutes:.10g}. In so many minutes a car at {top:g} km/h covers "
            f"{covered:.3f} km, but the places are {km:.3f} km apart.",
            misconception=NOT_TOP_SPEED if 1.5 * km < covered < 9 * km else why,
        )


def expect_costs(run: SearchRun) -> None:
    """The answer maps each state within reach, and no other, to its cheapest cost."""
    table, facts = run.answer, run.facts
    if not isinstance(table, dict):
        fail(f"The answer should be a dictionary, but it is {show(table)}.")
    for state in table.keys() - set(facts.states):
        fail(f"The answer holds {show(state)}, which cannot be reached from the start.")
    for state in facts.states:
        cost = facts.cost_to(state)
        if state not in table:
            run.fail(
                f"The answer leaves out {show(state)}, which costs {cost:g}.", culprits=[state]
            )
        if not math.isclose(got := as_number(table[state], f"The cost of {show(state)}"), cost):
            problem = f"The cheapest way to {show(state)} costs {cost:.10g}, not {got:.10g}."
            run.fail(
                problem, NEVER_UPDATES if got > cost and run.expanded else "", culprits=[state]
            )


def expect_landmark_bounds(solution: Solution, graph: Graph[Any]) -> None:
    """With the graph's goals for landmarks, each pair gets the least cost that the tables allow."""
    landmarks = [
        (
            {state: cost for state, (cost, _) in distances([landmark], graph.arcs).items()},
            costs_to_goal([landmark], graph.arcs),
        )
        for landmark in graph.goals
    ]
    states = list(dict.fromkeys(state for arc in graph.arcs for state in arc[:2]))
    true = {b: costs_to_goal([b], graph.arcs) for b in states}
    rows = ((a, b, landmarks) for a, b in itertools.product(states, repeat=2))
    for (a, b, _), answer in solution.sweep("landmark_bound", "a, b, landmarks", rows):
        if a not in true[b] and answer == math.inf:
            continue
        bound = as_number(answer)
        if bound < 0:
            fail(f"It returned {bound:g}, but an estimate is never negative.")
        if a not in true[b]:
            continue
        if bound > true[b][a] + 1e-9:
            fail(
                f"It returned {bound:g}, but over the arcs {show(list(graph.arcs))} the cheapest "
                f"way from {show(a)} to {show(b)} costs only {true[b][a]:g}.",
                misconception=ONE_WAY if true[b][a] < bound <= true[a].get(b, math.inf) else "",
            )
        _expect_no_short_cut(a, b, bound, landmarks)


def _expect_no_short_cut(a: Any, b: Any, bound: float, landmarks: Sequence[Landmark[Any]]) -> None:
    """A road from a to b that cost only `bound` would shorten no route in the tables."""
    for number, tables in enumerate(landmarks):
        for table, near, far, word in zip(tables, (a, b), (b, a), ("from", "to")):
            if near in table and far in table and table[near] + bound < table[far] - 1e-9:
                fail(
                    f"It returned {bound:g}, but the tables prove more. If {show(a)} to {show(b)} "
                    f"cost so little, then the cost {word} landmark {number} of {show(far)} would "
                    f"be at most {table[near]:g} + {bound:g}, by way of {show(near)}. "
                    f"It is {table[far]:g}."
                )
