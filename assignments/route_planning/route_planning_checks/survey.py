"""Runs your searches and estimates on many trips through one network."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from road_networks import SPEEDS, Landmark, Network, Trip

from route_planning_checks.pictures import Sweep
from searchkit import Graph

Estimate = Callable[[int, int], float]


class Counted:
    """A trip that shares its roads with others, and notes each expansion."""

    def __init__(self, roads: Trip[int], start: int, goal: int) -> None:
        self.start, self.goal = start, goal
        self.forward: list[int] = []
        self.backward: list[int] = []
        self._roads = roads

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def successors(self, state: int) -> list[tuple[int, float]]:
        self.forward.append(state)
        return self._roads.successors(state)

    def predecessors(self, state: int) -> list[tuple[int, float]]:
        self.backward.append(state)
        return self._roads.predecessors(state)


class Survey:
    """The functions of the module `yours`, on a network whose roads cost kilometres or minutes."""

    def __init__(self, yours: Any, network: Network, minutes: bool = False) -> None:
        self.yours = yours
        self.network = network
        self.minutes = minutes
        self._roads = Trip(0, 0, network.arcs(minutes))

    def straight_line(self, a: int, b: int) -> float:
        """The estimate that needs only the places of the two junctions."""
        here, there = self.network.places[a], self.network.places[b]
        if self.minutes:
            return float(self.yours.travel_time(here, there, SPEEDS))
        return float(self.yours.straight_line(here, there))

    def by_landmarks(self, junctions: Sequence[int]) -> Estimate:
        """Work out the tables of these landmarks, and return the estimate that they give."""
        arcs, costs = self._roads.arcs, self.yours.costs_from_start
        backwards = [(b, a, cost) for a, b, cost in arcs]
        landmarks: list[Landmark[int]] = [
            (costs(Graph(junction, [], arcs)), costs(Graph(junction, [], backwards)))
            for junction in junctions
        ]
        return lambda a, b: self.yours.landmark_bound(a, b, landmarks)

    def search(self, start: int, goal: int, estimate: Estimate | None, both_ends: bool) -> Sweep:
        """One search, with no heading yet."""
        trip, guess = Counted(self._roads, start, goal), estimate or (lambda _a, _b: 0)
        if not both_ends:
            route = self.yours.a_star(trip, lambda state: guess(state, goal))
        elif estimate is None:
            route = self.yours.bidirectional_dijkstra(trip)
        else:
            route = self.yours.bidirectional_a_star(
                trip, lambda state: guess(state, goal), lambda state: guess(start, state)
            )
        return Sweep("", trip.forward, trip.backward, list(route or []))

    def mean_size(
        self, trips: Sequence[tuple[int, int]], estimate: Estimate | None, both_ends: bool
    ) -> float:
        """The mean number of expansions."""
        sweeps = (self.search(*trip, estimate, both_ends) for trip in trips)
        return sum(len(sweep.forward) + len(sweep.backward) for sweep in sweeps) / len(trips)


def on_the_rim(network: Network, count: int) -> list[int]:
    """The junctions that lie farthest out in `count` directions of the compass."""

    def farthest(angle: float) -> int:
        reach = [y * math.sin(angle) + x * math.cos(angle) for y, x in network.places]
        return reach.index(max(reach))

    return [farthest(math.tau * turn / count) for turn in range(count)]


def in_the_middle(network: Network, count: int) -> list[int]:
    """The junctions nearest to the centre."""
    places = network.places
    centre = [sum(degrees) / len(places) for degrees in zip(*places)]
    return sorted(range(len(places)), key=lambda j: math.dist(places[j], centre))[:count]
