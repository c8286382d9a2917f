"""Route planning: better estimates, and searching from both ends.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from road_networks import EARTH_RADIUS, Landmark, Place, TwoWayProblem

from searchkit import Heuristic, Problem, State


def straight_line(a: Place, b: Place) -> float:
    """Return the kilometres between two places, along a great circle of radius EARTH_RADIUS."""
    raise NotImplementedError


def travel_time(a: Place, b: Place, speeds: dict[str, float]) -> float:
    """Return the fewest minutes that a drive could take, given each kind of road's km/h."""
    raise NotImplementedError


def costs_from_start(problem: Problem[State]) -> dict[State, float]:
    """Return the cheapest cost of every state that can be reached. Goals play no part."""
    raise NotImplementedError


def landmark_bound(a: State, b: State, landmarks: list[Landmark[State]]) -> float:
    """Return the best lower bound on the cost from a to b that the triangle inequality gives."""
    raise NotImplementedError


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` is consistent."""
    raise NotImplementedError


def bidirectional_dijkstra(problem: TwoWayProblem[State]) -> list[State] | None:
    """Return a cheapest path from the start to the goal, or None, searching from both ends."""
    raise NotImplementedError


def bidirectional_a_star(
    problem: TwoWayProblem[State], to_goal: Heuristic[State], from_start: Heuristic[State]
) -> list[State] | None:
    """Return a cheapest path, or None, searching from both ends with two consistent estimates."""
    raise NotImplementedError
