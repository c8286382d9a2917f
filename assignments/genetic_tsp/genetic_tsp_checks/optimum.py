"""Random maps whose shortest tour is proved, by Held and Karp's 1-trees.

A 1-tree is a spanning tree of cities 1 to n - 1, with two edges to city 0. Every tour is one. A
toll on each end of an edge adds the same to every tour, so if under some tolls the cheapest 1-tree
happens to be a tour, no tour is shorter.
"""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from tsp_maps import Tour, scatter

Points = Sequence[tuple[int, int]]
ROUNDS, FIRST_STEP, SHRINKING = 150, 40, 0.97


def solved_map(n: int, rng: Random) -> tuple[Points, Tour]:
    """Cities on a 1000 x 1000 square, and their shortest tour. A map with no proof is redrawn."""
    while True:
        points = scatter(n, rng)
        if tour := proved_shortest(points):
            return points, tour


def proved_shortest(points: Points) -> Tour | None:
    """The shortest tour, or None if no proof turns up."""
    roads = [[round(math.dist(a, b)) for b in points] for a in points]
    tolls = [0.0] * len(points)
    for turn in range(ROUNDS):
        tree = _cheapest_one_tree(
            [
                [road + here + there for road, there in zip(row, tolls)]
                for row, here in zip(roads, tolls)
            ]
        )
        degrees = Counter(city for edge in tree for city in edge)
        if max(degrees.values()) == 2:
            return _in_order(tree)
        step = FIRST_STEP * SHRINKING**turn
        tolls = [toll + step * (degrees[city] - 2) for city, toll in enumerate(tolls)]
    return None


def _cheapest_one_tree(costs: list[list[float]]) -> list[tuple[int, int]]:
    """By Prim's method."""
    others = range(1, len(costs))
    tree = [(0, city) for city in sorted(others, key=costs[0].__getitem__)[:2]]
    offers = {city: (costs[1][city], 1) for city in others[1:]}
    while offers:
        joined = min(offers, key=offers.__getitem__)
        tree.append((offers.pop(joined)[1], joined))
        for city, (cost, _) in offers.items():
            if costs[joined][city] < cost:
                offers[city] = (costs[joined][city], joined)
    return tree


def _in_order(ring: list[tuple[int, int]]) -> Tour:
    tour = [0]
    for _ in ring[1:]:
        tour.append(next(c for edge in ring if tour[-1] in edge for c in edge if c not in tour))
    return tour
