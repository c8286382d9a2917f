"""The two puzzles as the checks see them: sets of squares as bits, taken from tables."""

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

from chessboards import CORNER, Square

from searchkit.answers import show

Partial = tuple[Any, ...]


def squares(n: int) -> list[Square]:
    """The board, row by row. A square's place in this list is its bit."""
    return list(itertools.product(range(n), range(n)))


class Rules(ABC):
    """How one puzzle judges a step from a partial solution."""

    def __init__(self, n: int, root: Partial, length: int) -> None:
        self.n = n
        self.root = root
        self.length = length

    @abstractmethod
    def steps(self, partial: Partial) -> list[Any]:
        """The legal steps."""

    @abstractmethod
    def dead_end(self, partial: Partial) -> str:
        """Why a search must not go on from here, or nothing."""

    @abstractmethod
    def may_skip(self, partial: Partial) -> bool:
        """Whether a search may pass this over without a visit."""

    @abstractmethod
    def rank(self, partial: Partial) -> tuple[int, ...]:
        """How soon its last step should be tried: the heuristic, and then the stated tie-break."""

    @abstractmethod
    def merit(self, partial: Partial) -> str:
        """Its last step and the heuristic, in words."""

    def flaw(self, partial: Partial) -> str:
        """Why this is no legal partial solution, or nothing."""
        if partial[: len(self.root)] != self.root:
            return f"it should begin with {self.root[0]}"
        for made in range(len(self.root), len(partial)):
            if partial[made] not in self.steps(partial[:made]):
                return self.objection(partial[: made + 1])
        return ""

    @abstractmethod
    def objection(self, partial: Partial) -> str:
        """Why its last step is not legal."""


class QueenRules(Rules):
    """A partial solution is the columns of the queens in the top rows."""

    def __init__(self, n: int) -> None:
        super().__init__(n, (), n)

    def free(self, queens: Sequence[Any]) -> int:
        """The squares on no line with a queen."""
        lines = _queen_lines(self.n)
        return ~reduce(or_, (lines[place] for place in enumerate(queens)), 0) & (1 << self.n**2) - 1

    def free_by_row(self, queens: Sequence[Any]) -> list[list[int]]:
        """The same as columns, for each empty row."""
        n, free = self.n, self.free(queens)
        return [[c for c in range(n) if free >> r * n + c & 1] for r in range(len(queens), n)]

    def steps(self, partial: Partial) -> list[Any]:
        row = self.free(partial) >> len(partial) * self.n
        return [column for column in range(self.n) if row >> column & 1]

    def dead_end(self, partial: Partial) -> str:
        n, free = self.n, self.free(partial)
        full = (r for r in range(len(partial), n) if not free >> r * n & (1 << n) - 1)
        return next((f"row {row} has no safe square left" for row in full), "")

    def may_skip(self, partial: Partial) -> bool:
        return bool(self.dead_end(partial))

    def rank(self, partial: Partial) -> tuple[int, ...]:
        return -self.free(partial).bit_count(), abs(2 * partial[-1] + 1 - self.n), partial[-1]

    def merit(self, partial: Partial) -> str:
        return f"column {partial[-1]} (safe squares left: {-self.rank(partial)[0]})"

    def objection(self, partial: Partial) -> str:
        row = len(partial) - 1
        if row >= self.n or partial[-1] not in range(self.n):
            return f"the queen in row {row} is not on the board"
        return f"the queen in row {row}, column {partial[-1]}, is attacked"


class KnightRules(Rules):
    """A partial solution is a path from the corner."""

    def __init__(self, n: int) -> None:
        super().__init__(n, (CORNER,), n * n)
        self.leaps = _knight_leaps(n)

    def steps(self, partial: Partial) -> list[Any]:
        return sorted(self.leaps[partial[-1]].difference(partial))

    def dead_end(self, partial: Partial) -> str:
        if len(partial) < self.length and self.leaps[CORNER].issubset(partial):
            return "both squares that lead back to the corner are used up"
        return ""

    def may_skip(self, partial: Partial) -> bool:
        if len(partial) == self.length:
            return CORNER not in self.leaps[partial[-1]]
        if self.dead_end(partial) or not self.steps(partial):
            return True
        unvisited = set(self.leaps).difference(partial)
        usable = unvisited | {CORNER, partial[-1]}
        return any(len(self.leaps[square] & usable) < 2 for square in unvisited)

    def rank(self, partial: Partial) -> tuple[int, ...]:
        row, column = partial[-1]
        return len(self.steps(partial)), -(row**2) - column**2

    def merit(self, partial: Partial) -> str:
        return f"{partial[-1]} (onward moves: {self.rank(partial)[0]})"

    def objection(self, partial: Partial) -> str:
        if partial[-1] in partial[:-1]:
            return f"it holds {partial[-1]} twice"
        return f"no knight's move on this board leads from {partial[-2]} to {show(partial[-1])}"


@cache
def _queen_lines(n: int) -> dict[Square, int]:
    lines: dict[tuple[int, int], int] = {}
    through = {(r, c): list(enumerate((r, c, r + c, r - c))) for r, c in squares(n)}
    for bit, names in enumerate(through.values()):
        for name in names:
            lines[name] = lines.get(name, 0) | 1 << bit
    return {square: reduce(or_, map(lines.__getitem__, names)) for square, names in through.items()}


@cache
def _knight_leaps(n: int) -> dict[Square, frozenset[Square]]:
    """A table of the pairs of squares whose centres are the square root of 5 apart."""
    board = squares(n)
    return {a: frozenset(b for b in board if round(math.dist(a, b) ** 2) == 5) for a in board}
