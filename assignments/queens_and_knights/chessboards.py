"""The types of this assignment, and two ways to watch a search."""

from collections.abc import Callable, Sequence
from typing import Any

Queens = Sequence[int]  # queens[row] is the column of that row's queen, for the rows filled so far
Square = tuple[int, int]  # (row, column), from (0, 0) at the top left
Visit = Callable[[Sequence[Any]], object]

CORNER: Square = (0, 0)


class OutOfPatienceError(Exception):
    """A search has made more visits than its diary has room for."""


class Diary:
    """Notes each visit: pass `diary.visit` to a search, and read `diary.visits` afterwards.

    With `aloud`, it also prints each visit as it is made.
    """

    def __init__(self, room: int = 100_000, *, aloud: bool = False) -> None:
        self.visits: list[tuple[Any, ...]] = []
        self.room = room
        self.aloud = aloud

    def visit(self, partial: Sequence[Any]) -> None:
        """Note a copy of the partial solution."""
        if len(self.visits) == self.room:
            raise OutOfPatienceError(f"stopped after {self.room:,} visits")
        self.visits.append(tuple(partial))
        if self.aloud:
            print(f"visit {len(self.visits)}: {self.visits[-1]}")


def unwatched() -> Visit:
    """A `visit` that does nothing."""
    return lambda _: None
