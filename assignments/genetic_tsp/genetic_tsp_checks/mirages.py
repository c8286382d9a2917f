"""Countries whose lengths are made up, to bring about what a real map seldom does.

As on a map, tours with the same edges always have the same length.
"""

from collections import deque
from collections.abc import Iterable, Sequence

from tsp_maps import Country

from genetic_tsp_checks.tours import edge_bits


class Mirage(Country):
    """A country that numbers the different tours as it meets them, from 1, and prices them so."""

    def __init__(self, points: Iterable[tuple[int, int]]) -> None:
        super().__init__(points)
        self._numbers: dict[int, int] = {}

    def length(self, tour: Sequence[int]) -> int:
        """Measure a whole tour."""
        price = self._price(self._number(edge_bits(tour)))
        self.calls += 1
        self.shortest = min(self.shortest, price)
        return price

    def _number(self, edges: int) -> int:
        return self._numbers.setdefault(edges, len(self._numbers) + 1)

    def _price(self, number: int) -> int:
        raise NotImplementedError


class Bargain(Mirage):
    """One tour is the shortest by a hair. All are so alike that a search soon wanders off it."""

    def __init__(self, points: Iterable[tuple[int, int]], number: int) -> None:
        super().__init__(points)
        self._bargain = number

    def _price(self, number: int) -> int:
        return 10**7 if number == self._bargain else 10**7 + 1 + number * 37 % 101


class Plateau(Mirage):
    """For thousands of calls all tours tie, and then new ones are longer, so a search stalls.

    One tour on the way is shorter. So is the first that looks like a fresh start, if that comes
    soon enough for the search to start afresh once more, and lose it.
    """

    DIP, FRESH_STARTS, LEVEL = 1500, range(400, 3500), 7000  # in calls

    def __init__(self, points: Iterable[tuple[int, int]]) -> None:
        super().__init__(points)
        self._recent: deque[int] = deque(maxlen=50)
        self._dip = self._fresh_start = self._last_level = 0

    def _number(self, edges: int) -> int:
        known, number = len(self._numbers), super()._number(edges)
        if number > known and self.calls < self.LEVEL:
            self._last_level = number
            if not self._fresh_start and self.calls in self.FRESH_STARTS and self._strange(edges):
                self._fresh_start = number
            elif not self._dip and self.calls >= self.DIP:
                self._dip = number
        self._recent.append(edges)
        return number

    def _strange(self, edges: int) -> bool:
        return all(3 * (edges & old).bit_count() < len(self.points) for old in self._recent)

    def _price(self, number: int) -> int:
        if number > self._last_level:
            return 10**7 + 2 + number * 37 % 101
        return 10**7 + {self._fresh_start: 0, self._dip: 1}.get(number, 2)


class Uphill(Mirage):
    """Each new tour is longer than the last, so local searches end and the founders live on."""

    def _price(self, number: int) -> int:
        return 20_000 + number
