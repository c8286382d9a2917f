"""Missionaries and cannibals: a riddle turned into states and moves, and then searched.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from searchkit import Problem, State

RiverState = tuple[int, int, int]
"""The missionaries and the cannibals on the starting bank, and 1 if the boat is there, else 0."""


def is_safe(state: RiverState, missionaries: int, cannibals: int) -> bool:
    """Return whether no missionary is outnumbered on either bank, given the two totals."""
    raise NotImplementedError


def crossings(
    state: RiverState, missionaries: int, cannibals: int, capacity: int, missionary_rows: bool
) -> list[RiverState]:
    """Return the safe states that are one legal crossing away from a safe state, once each."""
    raise NotImplementedError


def lower_bound(state: RiverState, capacity: int) -> int:
    """Return an estimate of the crossings left that is never too high, and as good as you can."""
    raise NotImplementedError


def shortest_plan(problem: Problem[State]) -> list[State] | None:
    """Return a path to a goal with the fewest steps, or None, for any problem."""
    raise NotImplementedError


def solve(
    missionaries: int, cannibals: int, capacity: int, missionary_rows: bool
) -> list[RiverState] | None:
    """Return the states of a plan with the fewest crossings, or None if there is no safe plan."""
    raise NotImplementedError


def narrate(path: list[RiverState]) -> list[str]:
    """Return a line for each crossing, and then "(MADE IT!)".

    A line looks like "(CROSS RIVER WITH 1 MISSIONARIES AND 0 CANNIBALS)".
    """
    raise NotImplementedError
