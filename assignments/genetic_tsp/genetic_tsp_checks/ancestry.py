"""Finds, among the tours that a search has measured, the children of two earlier ones.

A mutant and a child both take after an earlier tour. But what is new in a mutant is random, and
what is new in a child comes from a second tour.
"""

import itertools
import math
from collections.abc import Iterator, Sequence

from tsp_maps import Tour

from genetic_tsp_checks.tours import edge_bits, edges

NEAR = 6  # edges: a tour that is this close to an earlier one may be its mutant
COINCIDENCE = 0.005
MOST_LEAPS, MOST_SUSPECTS, MOST_FOUNDERS = 1500, 100, 30  # these bound the check's own time


def has_a_child(tours: Sequence[Tour]) -> bool:
    """Whether any of the tours has two parents among the earlier ones."""
    return any(chance < COINCIDENCE for chance in coincidences(tours))


def coincidences(tours: Sequence[Tour]) -> Iterator[float]:
    """For each suspect, a leap that has one parent, the chance that luck gave it a second."""
    elders: set[int] = set()
    founders: list[Tour] = []
    suspects = 0
    for place, nearest in itertools.islice(_leaps(tours), MOST_LEAPS):
        # A parent is a leap, or else a local search has polished it until the next leap.
        elders.add(max(place - 1, 0))
        if nearest is None and not suspects:
            founders.append(tours[place])
        if nearest is not None:
            suspects += 1
            novelty = Novelty(tours[place], tours[nearest])
            chance = min(novelty.chance_of_sharing(tours[elder]) for elder in elders)
            # Luck has had a try for each elder and each suspect.
            yield min(chance * len(elders), _between(founders, tours[place])) * suspects
        if suspects == MOST_SUSPECTS:
            return
        elders.add(place)


def _between(founders: list[Tour], tour: Tour) -> float:
    """The same chance, among the opening's random tours, where no sibling hides what is new."""
    if not 4 <= len(founders) <= MOST_FOUNDERS:
        return math.inf
    own = edges(tour)
    *others, nearest = sorted(founders, key=lambda founder: len(own & edges(founder)))
    return min(map(Novelty(tour, nearest).chance_of_sharing, others)) * len(others)


def _leaps(tours: Sequence[Tour]) -> Iterator[tuple[int, int | None]]:
    """Where a tour is near no earlier one, and the nearest, if that has a quarter of its edges."""
    earlier: list[int] = []
    for place, tour in enumerate(tours):
        n, bits = len(tour), edge_bits(tour)
        most, nearest = 0, None
        for back, other in enumerate(reversed(earlier), 1):
            if (shared := (bits & other).bit_count()) > most:
                most, nearest = shared, place - back
                if most >= n - NEAR:
                    break
        else:
            yield place, nearest if 4 * most >= n else None
        earlier.append(bits)


class Novelty:
    """What a tour has that its nearest forerunner lacks."""

    def __init__(self, tour: Tour, nearest: Tour) -> None:
        old = _links(nearest) | _links(nearest[::-1])
        self.edges = _links(tour) - old
        self.ends = {city for edge in self.edges for city in edge}
        anchored = {city for edge in _links(tour) & old for city in edge}
        # The cities that have kept neither a neighbour nor their position.
        self.loose = {
            city: i for i, city in enumerate(tour) if city not in anchored and city != nearest[i]
        }
        self.order = _links(list(self.loose))

    def chance_of_sharing(self, other: Tour) -> float:
        """How likely a stranger is to have as many of the edges or positions, or of the order."""
        links, loose = _links(other), len(self.loose)
        shared = sum((a, b) in links or (b, a) in links for a, b in self.edges)
        positions = sum(other[i] == city for city, i in self.loose.items())
        order = len(self.order & _links([city for city in other if city in self.loose]))
        return min(
            _chance(shared, len(self.edges), len(self.ends) - 1) * 2.0**shared,
            _chance(positions, loose, loose),
            _chance(order, loose, loose - 1),
        )


def _chance(hits: int, tries: int, choices: int) -> float:
    """A bound on the chance of so many hits, if each try takes one of the choices that are left."""
    return math.comb(tries, hits) / math.perm(choices, min(hits, choices)) if hits else 1


def _links(cities: list[int]) -> set[tuple[int, int]]:
    """Each city with the next, round the ring."""
    return set(zip(cities, cities[1:] + cities[:1]))
