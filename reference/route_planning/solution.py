"""Route planning: better estimates, and searching from both ends.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
import heapq
import math
from collections.abc import Callable
from typing import Generic

### END SOLUTION
from road_networks import EARTH_RADIUS, Landmark, Place, TwoWayProblem

from searchkit import Heuristic, Problem, State


### BEGIN SOLUTION
class Wave(Generic[State]):
    """A search that spreads from one state, one expansion at a time, by least cost + h."""

    def __init__(
        self, root: State, arcs: Callable[[State], list[tuple[State, float]]], h: Heuristic[State]
    ) -> None:
        self.arcs, self.h = arcs, h
        self.costs = {root: 0.0}
        self.parents: dict[State, State] = {}
        self.frontier = [(h(root), 0.0, root)]

    def least_key(self) -> float:
        """The key of the next state to expand, or infinity if none is left."""
        while self.frontier and self.frontier[0][1] > self.costs[self.frontier[0][2]]:
            heapq.heappop(self.frontier)  # a cheaper way to this state was found while it waited
        return self.frontier[0][0] if self.frontier else math.inf

    def expand(self) -> list[State]:
        """Expand the next state, and return the states to which that gives a cheaper way."""
        _, cost, state = heapq.heappop(self.frontier)
        improved = []
        for other, step in self.arcs(state):
            if cost + step < self.costs.get(other, math.inf):
                self.costs[other], self.parents[other] = cost + step, state
                heapq.heappush(self.frontier, (cost + step + self.h(other), cost + step, other))
                improved.append(other)
        return improved

    def way_back(self, state: State) -> list[State]:
        """The states from this one back to the root."""
        path = [state]
        while path[-1] in self.parents:
            path.append(self.parents[path[-1]])
        return path


def meet(problem: TwoWayProblem[State], potential: Heuristic[State]) -> list[State] | None:
    """Search from both ends. Forward keys add the potential, and backward keys subtract it."""
    forward = Wave(problem.start, problem.successors, potential)
    backward = Wave(problem.goal, problem.predecessors, lambda state: -potential(state))
    best, middle = (0 if problem.start == problem.goal else math.inf), problem.start
    wave, other = forward, backward
    while forward.least_key() + backward.least_key() < best:
        for state in wave.expand():
            if (cost := wave.costs[state] + other.costs.get(state, math.inf)) < best:
                best, middle = cost, state
        wave, other = other, wave
    if best == math.inf:
        return None
    return forward.way_back(middle)[::-1] + backward.way_back(middle)[1:]


### END SOLUTION
def straight_line(a: Place, b: Place) -> float:
    """Return the kilometres between two places, along a great circle of radius EARTH_RADIUS."""
    ### BEGIN SOLUTION
    north_a, east_a, north_b, east_b = map(math.radians, (*a, *b))
    haversine = math.sin((north_b - north_a) / 2) ** 2
    haversine += math.cos(north_a) * math.cos(north_b) * math.sin((east_b - east_a) / 2) ** 2
    return 2 * EARTH_RADIUS * math.asin(min(1, math.sqrt(haversine)))
    ### END SOLUTION


def travel_time(a: Place, b: Place, speeds: dict[str, float]) -> float:
    """Return the fewest minutes that a drive could take, given each kind of road's km/h."""
    ### BEGIN SOLUTION
    return 60 * straight_line(a, b) / max(speeds.values())
    ### END SOLUTION


def costs_from_start(problem: Problem[State]) -> dict[State, float]:
    """Return the cheapest cost of every state that can be reached. Goals play no part."""
    ### BEGIN SOLUTION
    wave = Wave(problem.start, problem.successors, lambda _: 0)
    while wave.least_key() < math.inf:
        wave.expand()
    return wave.costs
    ### END SOLUTION


def landmark_bound(a: State, b: State, landmarks: list[Landmark[State]]) -> float:
    """Return the best lower bound on the cost from a to b that the triangle inequality gives."""
    ### BEGIN SOLUTION
    bound = 0.0
    for costs_from, costs_to in landmarks:
        if a in costs_from and b in costs_from:
            bound = max(bound, costs_from[b] - costs_from[a])
        if a in costs_to and b in costs_to:
            bound = max(bound, costs_to[a] - costs_to[b])
    return bound
    ### END SOLUTION


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` is consistent."""
    ### BEGIN SOLUTION
    wave = Wave(problem.start, problem.successors, h)
    while wave.least_key() < math.inf:
        if problem.is_goal(state := wave.frontier[0][2]):
            return wave.way_back(state)[::-1]
        wave.expand()
    return None
    ### END SOLUTION


def bidirectional_dijkstra(problem: TwoWayProblem[State]) -> list[State] | None:
    """Return a cheapest path from the start to the goal, or None, searching from both ends."""
    ### BEGIN SOLUTION
    return meet(problem, lambda _: 0)
    ### END SOLUTION


def bidirectional_a_star(
    problem: TwoWayProblem[State], to_goal: Heuristic[State], from_start: Heuristic[State]
) -> list[State] | None:
    """Return a cheapest path, or None, searching from both ends with two consistent estimates."""
    ### BEGIN SOLUTION
    return meet(problem, lambda state: (to_goal(state) - from_start(state)) / 2)
    ### END SOLUTION
