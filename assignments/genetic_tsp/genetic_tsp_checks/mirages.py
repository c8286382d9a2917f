"""Countries whose lengths are made up, to bring about what a real map seldom does.

As on a map, tours with the same edges always have the same length.
"""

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
        price = self._price(self._numbers.setdefault(edge_bits(tour), len(self._numbers) + 1))
        self.calls += 1
        self.shortest = min(self.shortest, price)
        return price

    def _price(self, number: int) -> int:
        raise NotImplementedError


class Bargain(Mirage):
    """One tour is the shortest by a hair. All are so alike that a search soon wanders off it."""

    def __init__(self, points: Iterable[tuple[int, int]], number: int) -> None:
        super().__init__(points)
        self._bargain = number

    def _price(self, number: int) -> int:
        return 10**7 if number == self._bargain else 10**7 + 1 + number * 37 % 101


class Uphill(Mirage):
    """Each new tour is longer than the last, so local searches end and the founders live on."""

    def _price(self, number: int) -> int:
        return 20_000 + number
