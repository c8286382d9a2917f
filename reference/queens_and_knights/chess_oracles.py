"""The truth about any position. It would solve every question, so it is never released."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from operator import or_

from chessboards import CORNER, Square
from queens_and_knights_checks.charts import Option, Partial
from queens_and_knights_checks.puzzles import KnightsPuzzle, QueensPuzzle, squares

REMEMBERED = 20_000  # positions, since most submissions walk through the same ones


class KnownQueens(QueensPuzzle):
    """The puzzle with no edge to its chart."""

    def options(self, partial: Partial) -> Sequence[Option]:
        """The safe columns of the next row, the best first."""
        return _columns(self.n, partial)

    def is_charted(self, partial: Partial) -> bool:
        """Even where no step is left."""
        return True


class KnownKnights(KnightsPuzzle):
    """The puzzle with no edge to its chart."""

    def options(self, partial: Partial) -> Sequence[Option]:
        """The unvisited squares one move away, the best first."""
        return _jumps(self.n, partial)

    def is_charted(self, partial: Partial) -> bool:
        """Even where no step is left."""
        return True


def safe_by_row(n: int, queens: Partial) -> list[list[int]]:
    """The safe columns of each empty row."""
    free = _free(n, queens)
    return [[c for c in range(n) if free >> r * n + c & 1] for r in range(len(queens), n)]


@cache
def leaps(n: int) -> dict[Square, frozenset[Square]]:
    """For each square, those whose centres are the square root of 5 away."""
    offsets = [(r - 2, c - 2) for r, c in squares(5) if round(math.dist((r, c), (2, 2)) ** 2) == 5]
    board = frozenset(squares(n))
    return {(r, c): board & {(r + dr, c + dc) for dr, dc in offsets} for r, c in board}


@lru_cache(REMEMBERED)
def _columns(n: int, queens: Partial) -> list[Option]:
    row, free, options = len(queens), _free(n, queens), []
    for column in (c for c in range(n) if free >> row * n + c & 1):
        left = free & ~_lines(n)[row, column]
        full = (f"row {r}" for r in range(row + 1, n) if not left >> r * n & (1 << n) - 1)
        cut_off, rank = next(full, ""), (-left.bit_count(), abs(2 * column + 1 - n), column)
        options.append(Option(column, rank, cut_off, bool(cut_off)))
    return sorted(options, key=lambda option: option.rank)


def _free(n: int, queens: Partial) -> int:
    """The squares on no line with a queen, as bits in the order of `squares`."""
    return ~reduce(or_, map(_lines(n).__getitem__, enumerate(queens)), 0) & (1 << n * n) - 1


@cache
def _lines(n: int) -> dict[Square, int]:
    lines: dict[tuple[int, int], int] = {}
    through = {(r, c): list(enumerate((r, c, r + c, r - c))) for r, c in squares(n)}
    for bit, names in enumerate(through.values()):
        for name in names:
            lines[name] = lines.get(name, 0) | 1 << bit
    return {square: reduce(or_, map(lines.__getitem__, names)) for square, names in through.items()}


@lru_cache(REMEMBERED)
def _jumps(n: int, path: Partial) -> list[Option]:
    near, options = leaps(n), []
    unvisited = near.keys() - set(path)
    # Whichever step is taken, its square can still be the way into another.
    usable = unvisited | {CORNER}
    stranded = {square for square in unvisited if len(near[square] & usable) < 2}
    for square in sorted(near[path[-1]] & unvisited):
        left = unvisited - {square}
        onward = len(near[square] & left)
        no_way_home = bool(left) and near[CORNER].isdisjoint(left)
        hopeless = not onward or stranded - {square} if left else square not in near[CORNER]
        rank = (onward, -(square[0] ** 2) - square[1] ** 2)
        cut_off = "the corner" if no_way_home else ""
        options.append(Option(square, rank, cut_off, no_way_home or bool(hopeless)))
    return sorted(options, key=lambda option: option.rank)
