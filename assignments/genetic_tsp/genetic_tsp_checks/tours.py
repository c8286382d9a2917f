"""Reading a tour from a student's code, and the promise about its length."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from searchkit.answers import as_int, as_number, as_sequence, show
from searchkit.failure import fail
from searchkit.solution import Solution

NO_WAY_HOME = "The last leg, from the last city back to the first, is left out."


class Trip(NamedTuple):
    """A tour on a map, with the lengths of its legs."""

    tour: list[int]
    distance: list[list[float]]
    legs: list[float]


def as_tour(value: Any, n: int, what: str = "The answer") -> list[int]:
    """A sequence that holds each of the n cities once."""
    if isinstance(value, list | tuple) and set(map(type, value)) == {int}:
        tour = list(value)
    else:
        items = as_sequence(value, what)
        each = f"{what} should be one tour, and it is {show(value)}. Each city"
        tour = [as_int(city, each) for city in items]
    if len(tour) != n or not set(tour).issuperset(range(n)):
        faults = [f"repeats {show(city)}" for city, times in Counter(tour).items() if times > 1][:1]
        faults += [f"holds {show(city)}" for city in tour if not 0 <= city < n][:1]
        faults += [f"leaves out {city}" for city in range(n) if city not in tour][:1]
        fail(
            f"{what} should be a tour, with each of 0 to {n - 1} once, but it is {show(tour)}, "
            f"which {' and '.join(faults)}."
        )
    return tour


def edges(tour: Sequence[int]) -> set[tuple[int, int]]:
    """The pairs of cities that are neighbours on a tour, whichever way it runs."""
    return {(a, b) if a < b else (b, a) for a, b in itertools.pairwise([*tour, tour[0]])}


def planted_trip(rng: Random, n: int, fractions: bool) -> Trip:
    """Choose the legs first, and then make up the rest of the map around them."""

    def road() -> float:
        return rng.randint(0, 99_999) / 1000 if fractions else rng.randint(0, 99)

    tour, legs = rng.sample(range(n), n), [road() for _ in range(n)]
    roads = dict(zip(map(frozenset, itertools.pairwise([*tour, tour[0]])), legs))
    distance = [
        [0 if a == b else roads.setdefault(frozenset((a, b)), road()) for b in range(n)]
        for a in range(n)
    ]
    return Trip(tour, distance, legs)


def expect_length(solution: Solution, trip: Trip) -> None:
    """The answer is the sum of the legs."""
    tour, distance, legs = trip
    answer = as_number(solution.call("tour_length", tour=tour, distance=distance))
    if not math.isclose(answer, sum(legs), rel_tol=1e-9):
        fail(
            f"It returned {answer:.10g}, but the legs are {' + '.join(map(str, legs))} = "
            f"{sum(legs):.10g}.",
            misconception=NO_WAY_HOME if math.isclose(answer, sum(legs[:-1])) else "",
        )
