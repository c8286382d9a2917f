"""What the checks expect of the estimates."""

import math
from collections.abc import Sequence
from typing import Any

from route_planning_checks.flights import Drive, Flight
from route_planning_checks.sightings import Sighting
from searchkit.answers import as_number, show
from searchkit.failure import fail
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


def expect_travel_time(drive: Drive, answer: Any) -> None:
    """In that time, a car at the top speed covers exactly the straight line."""
    minutes, km = as_number(answer), drive.flight.km

    def fits(speed: float) -> bool:
        return abs(minutes / 60 * speed - km) <= METRE

    if not fits(drive.top):
        other_speed = any(map(fits, drive.speeds.values()))
        fail(
            f"It returned {minutes:.10g}. In so many minutes a car at {drive.top:g} km/h covers "
            f"{minutes / 60 * drive.top:.3f} km, but the places are {km:.3f} km apart.",
            misconception=HOURS if fits(60 * drive.top) else NOT_TOP_SPEED if other_speed else "",
        )


def expect_landmark_bound(sighting: Sighting, answer: Any) -> None:
    """The answer is the best bound. Where there is no route, it is only not negative."""
    if sighting.cost == answer == math.inf:
        return
    got, way = as_number(answer), f"from {show(sighting.a)} to {show(sighting.b)}"
    if got < 0:
        fail(f"It returned {got:.14g}, but an estimate is never negative.")
    if sighting.cost == math.inf or math.isclose(got, sighting.bound, rel_tol=1e-12):
        return
    if got < sighting.bound:
        problem = f"the tables prove that any way {way} costs at least {sighting.bound:.14g}."
        fail(f"It returned {got:.14g}, but {problem}")
    problem = f"the best bound on the cost {way} is {sighting.bound:.14g}."
    if got > sighting.cost:
        problem += f" On the map that these tables come from, it costs only {sighting.cost:.14g}."
    why = ONE_WAY if got == sighting.back else ""
    fail(f"It returned {got:.14g}, but {problem}", misconception=why)
