"""Routes across France: six ways to search, and a heuristic that never overestimates.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from searchkit import Heuristic, Problem, State


def depth_first(problem: Problem[State]) -> list[State] | None:
    """Return any path to a goal, or None, always going on from the newest state."""
    raise NotImplementedError


def breadth_first(problem: Problem[State]) -> list[State] | None:
    """Return a path to a goal with the fewest steps, or None, searching level by level."""
    raise NotImplementedError


def iterative_deepening(problem: Problem[State]) -> list[State] | None:
    """Return a path with the fewest steps, or None, by ever deeper depth-first passes."""
    raise NotImplementedError


def uniform_cost(problem: Problem[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None."""
    raise NotImplementedError


def greedy(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return any path to a goal, or None, always expanding a frontier state of least `h`."""
    raise NotImplementedError


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` never overestimates."""
    raise NotImplementedError


def safe_scale(roads: dict[str, dict[str, float]], longitude: dict[str, int]) -> float:
    """Return the largest k for which k times a difference in longitude is never too long.

    Too long means longer than the shortest drive between the two cities.
    """
    raise NotImplementedError
