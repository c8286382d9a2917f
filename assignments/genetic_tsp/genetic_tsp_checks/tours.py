"""Reading a tour from a student's code, and naming its edges."""

import itertools
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from searchkit.answers import as_int, as_sequence, frozen, show
from searchkit.failure import fail

MOST_CITIES_IN_A_TABLE = 60  # its size grows as the fourth power


def is_tour(value: Any, n: int) -> bool:
    """Whether it holds each of the n cities once, and nothing else."""
    return isinstance(value, list | tuple) and len(value) == n and not misplaced(value, n)


def misplaced(items: Sequence[Any], n: int) -> list[int]:
    """The positions of all that is no city, or is there more than once."""
    times = Counter(map(frozen, items))
    return [i for i, city in enumerate(items) if city not in range(n) or times[city] > 1]


def as_tour(value: Any, n: int, what: str = "The answer") -> list[int]:
    """A sequence that holds each of the n cities once."""
    if isinstance(value, list | tuple) and set(map(type, value)) == {int}:
        tour = list(value)
    else:
        items = as_sequence(value, what)
        each = f"{what} should be one tour, and it is {show(value)}. Each city"
        tour = [as_int(city, each) for city in items]
    if len(tour) != n or set(tour) != _cities(n):
        faults = [f"repeats {show(city)}" for city, times in Counter(tour).items() if times > 1][:1]
        faults += [f"holds {show(city)}" for city in tour if not 0 <= city < n][:1]
        faults += [f"leaves out {city}" for city in range(n) if city not in tour][:1]
        fail(
            f"{what} should be a tour, with each of 0 to {n - 1} once, but it is {show(value)}, "
            f"which {' and '.join(faults)}."
        )
    return tour


def edges(tour: Sequence[int]) -> set[tuple[int, int]]:
    """The pairs of cities that are neighbours on a tour, whichever way it runs."""
    return {(a, b) if a < b else (b, a) for a, b in itertools.pairwise([*tour, tour[0]])}


def edge_bits(tour: Sequence[int]) -> int:
    """The edges as a set of bits, which is quick to compare with thousands of others."""
    if (n := len(tour)) > MOST_CITIES_IN_A_TABLE:
        return sum(1 << a * n + b for a, b in edges(tour))
    bits, found, last = _bits(n), 0, tour[-1]
    for city in tour:
        found, last = found | bits[last][city], city
    return found


@cache
def _bits(n: int) -> list[list[int]]:
    return [[1 << min(a, b) * n + max(a, b) for b in range(n)] for a in range(n)]


@cache
def _cities(n: int) -> frozenset[int]:
    return frozenset(range(n))
