"""Missionaries and cannibals: a riddle turned into states and moves, and then searched.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
import itertools
import math
from collections import deque

### END SOLUTION
from searchkit import Problem, State

RiverState = tuple[int, int, int]
"""The missionaries and the cannibals on the starting bank, and 1 if the boat is there, else 0."""


### BEGIN SOLUTION
def at_peace(m: int, c: int) -> bool:
    """Whether nobody is eaten in a group of m missionaries and c cannibals."""
    return m == 0 or m >= c


class River:
    """The riddle, as a problem that a search can take."""

    def __init__(
        self, missionaries: int, cannibals: int, capacity: int, missionary_rows: bool
    ) -> None:
        self.start = (missionaries, cannibals, 1)
        self.rules = (missionaries, cannibals, capacity, missionary_rows)

    def is_goal(self, state: RiverState) -> bool:
        """Whether everybody is across."""
        return state == (0, 0, 0)

    def successors(self, state: RiverState) -> list[tuple[RiverState, float]]:
        """Each crossing costs 1."""
        return [(after, 1) for after in crossings(state, *self.rules)]


### END SOLUTION
def is_safe(state: RiverState, missionaries: int, cannibals: int) -> bool:
    """Return whether no missionary is outnumbered on either bank, given the two totals."""
    ### BEGIN SOLUTION
    m, c, _ = state
    return at_peace(m, c) and at_peace(missionaries - m, cannibals - c)
    ### END SOLUTION


def crossings(
    state: RiverState, missionaries: int, cannibals: int, capacity: int, missionary_rows: bool
) -> list[RiverState]:
    """Return the safe states that are one legal crossing away from a safe state, once each."""
    ### BEGIN SOLUTION
    m, c, boat = state
    m_ashore, c_ashore, sign = (m, c, -1) if boat else (missionaries - m, cannibals - c, 1)
    landings = [
        (m + sign * dm, c + sign * dc, 1 - boat)
        for dm in range(1 if missionary_rows else 0, min(m_ashore, capacity) + 1)
        for dc in range(min(c_ashore, capacity - dm) + 1)
        if dm + dc > 0 and at_peace(dm, dc)
    ]
    return [after for after in landings if is_safe(after, missionaries, cannibals)]
    ### END SOLUTION


def lower_bound(state: RiverState, capacity: int) -> int:
    """Return an estimate of the crossings left that is never too high, and as good as you can."""
    ### BEGIN SOLUTION
    m, c, boat = state
    if m + c == 0:
        return 0
    if not boat:
        return 1 + lower_bound((m + 1, c, 1), capacity)  # somebody has to row back
    # A round trip moves all but its rower, and the last trip moves a full boat.
    round_trips = math.ceil(max(0, m + c - capacity) / (capacity - 1))
    return 2 * round_trips + 1
    ### END SOLUTION


def shortest_plan(problem: Problem[State]) -> list[State] | None:
    """Return a path to a goal with the fewest steps, or None, for any problem."""
    ### BEGIN SOLUTION
    frontier = deque([[problem.start]])
    reached = {problem.start}
    while frontier:
        path = frontier.popleft()
        if problem.is_goal(path[-1]):
            return path
        for child, _ in problem.successors(path[-1]):
            if child not in reached:
                reached.add(child)
                frontier.append([*path, child])
    return None
    ### END SOLUTION


def solve(
    missionaries: int, cannibals: int, capacity: int, missionary_rows: bool
) -> list[RiverState] | None:
    """Return the states of a plan with the fewest crossings, or None if there is no safe plan."""
    ### BEGIN SOLUTION
    river = River(missionaries, cannibals, capacity, missionary_rows)
    return shortest_plan(river) if is_safe(river.start, missionaries, cannibals) else None
    ### END SOLUTION


def narrate(path: list[RiverState]) -> list[str]:
    """Return a line for each crossing, and then "(MADE IT!)".

    A line looks like "(CROSS RIVER WITH 1 MISSIONARIES AND 0 CANNIBALS)".
    """
    ### BEGIN SOLUTION
    lines = [
        f"(CROSS RIVER WITH {abs(m1 - m0)} MISSIONARIES AND {abs(c1 - c0)} CANNIBALS)"
        for (m0, c0, _), (m1, c1, _) in itertools.pairwise(path)
    ]
    return [*lines, "(MADE IT!)"]
    ### END SOLUTION
