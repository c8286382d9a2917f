"""Five real cities, and made-up countries with any number of them."""

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from random import Random

Tour = list[int]  # each of 0 .. n-1 once; from the last city it returns to the first
Length = Callable[[Sequence[int]], int]

# From S. Tanimoto, The Elements of Artificial Intelligence, chapter 5.
CITIES = ["Seattle", "Portland", "Spokane", "Wenatchee", "Bellingham"]
DISTANCE = [
    [0, 150, 350, 100, 90],
    [150, 0, 400, 200, 235],
    [350, 400, 0, 275, 385],
    [100, 200, 275, 0, 130],
    [90, 235, 385, 130, 0],
]


class Country:
    """Cities at points (x, y), joined by straight roads whose lengths are rounded.

    It keeps count: `calls` of `length` so far, and the `shortest` length among them.
    """

    def __init__(self, points: Iterable[tuple[int, int]]) -> None:
        self.points = list(points)
        self.calls = 0
        self.shortest = math.inf
        self._places = {city: complex(*point) for city, point in enumerate(self.points)}

    def length(self, tour: Sequence[int]) -> int:
        """Measure a whole tour."""
        if len(tour) != len(self.points) or self._places.keys() - tour:
            raise ValueError(f"{tour} does not visit each of the {len(self.points)} cities once")
        stops = [self._places[city] for city in tour]
        total = sum(map(round, map(abs, map(operator.sub, stops, stops[1:] + stops[:1]))))
        self.calls += 1
        self.shortest = min(self.shortest, total)
        return total


def scatter(n: int, rng: Random, side: int = 1000) -> list[tuple[int, int]]:
    """`n` different points, spread at random over a square."""
    return [divmod(spot, side) for spot in rng.sample(range(side * side), n)]
