"""Finds where a search starts afresh, from the tours that it measured."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tsp_maps import Tour

from genetic_tsp_checks.tours import edge_bits

MEMORY, GAP = 200, 5  # in tours


class Start(NamedTuple):
    """The first and the last call, counted from 1, of a row of random tours."""

    first: int
    last: int


def is_fresh(edges: int, recent: Iterable[int]) -> bool:
    """Whether a tour shares with each recent one no more edges than luck would give it."""
    kinship = min(edges.bit_count() / 3, 10)  # two random tours share about 2, whatever their size
    return all((edges & old).bit_count() < kinship for old in recent)


def starts(tours: Sequence[Tour]) -> list[Start]:
    """The opening, and then each restart. A row may have gaps, where luck made two tours alike."""
    found: list[Start] = []
    recent: deque[int] = deque(maxlen=MEMORY)
    founders: deque[int] = deque(maxlen=MEMORY)  # they may breed long after they were measured
    for call, edges in enumerate(map(edge_bits, tours), 1):
        if is_fresh(edges, recent) and is_fresh(edges, founders):
            founders.appendleft(edges)
            goes_on = found and call - found[-1].last <= GAP
            found.append(Start(found.pop().first if goes_on else call, call))
        recent.appendleft(edges)
    return found


def clearest_restart(tours: Sequence[Tour], after: int = 1) -> Start | None:
    """The first restart after this call that is not far smaller than another.

    A lone odd child looks like a restart too, but a new population makes a long row.
    """
    rows = {row: row.last - row.first + 1 for row in starts(tours) if row.first > after}
    longest = max(rows.values(), default=0)
    return next((row for row, size in rows.items() if 2 * size > longest), None)
