"""Queens and knights: depth-first search that looks ahead, and tries the best step first.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from collections.abc import Iterable, Sequence

### BEGIN SOLUTION
from collections.abc import Callable, Iterator  # isort: skip
from typing import TypeVar

### END SOLUTION
from chessboards import CORNER, Queens, Square, Visit

### BEGIN SOLUTION
Step = TypeVar("Step")
LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def completions(
    partial: tuple[Step, ...],
    length: int,
    steps: Callable[[tuple[Step, ...]], Iterable[Step]],
    visit: Visit,
) -> Iterator[tuple[Step, ...]]:
    """Yield each way to extend `partial` to `length`, depth-first."""
    visit(partial)
    if len(partial) == length:
        yield partial
    else:
        for step in steps(partial):
            yield from completions((*partial, step), length, steps, visit)


def without(rows: Sequence[set[int]], column: int) -> list[set[int]]:
    """What stays safe in these rows when a queen stands in `column` of the row above them."""
    return [row - {column - gap, column, column + gap} for gap, row in enumerate(rows, 1)]


### END SOLUTION
def safe_columns(n: int, queens: Queens) -> list[set[int]]:
    """Return, for each empty row from the top down, the columns that no queen attacks."""
    ### BEGIN SOLUTION
    rows = [set(range(n))] * n
    for column in queens:
        rows = without(rows[1:], column)
    return rows
    ### END SOLUTION


def all_queens(n: int, visit: Visit) -> Iterable[Queens]:
    """Return every way to place n queens, by depth-first search with forward checking."""
    ### BEGIN SOLUTION
    return list(completions((), n, lambda queens: ordered_columns(n, queens), visit))
    ### END SOLUTION


def ordered_columns(n: int, queens: Queens) -> list[int]:
    """Return the next row's columns that survive forward checking, least constraining first."""
    ### BEGIN SOLUTION
    row, *below = safe_columns(n, queens)
    left = {column: list(map(len, without(below, column))) for column in row}
    alive = (column for column in row if all(left[column]))
    return sorted(alive, key=lambda c: (-sum(left[c]), abs(c - (n - 1) / 2), c))
    ### END SOLUTION


def place_queens(n: int, visit: Visit) -> Queens | None:
    """Return one way to place n queens, or None, trying the least constraining column first."""
    ### BEGIN SOLUTION
    return next(completions((), n, lambda queens: ordered_columns(n, queens), visit), None)
    ### END SOLUTION


def knight_moves(n: int, square: Square) -> list[Square]:
    """Return the squares of an n x n board that are a knight's move from `square`."""
    ### BEGIN SOLUTION
    around = ((square[0] + down, square[1] + across) for down, across in LEAPS)
    return [(row, column) for row, column in around if 0 <= row < n and 0 <= column < n]
    ### END SOLUTION


def ordered_jumps(n: int, path: Sequence[Square]) -> list[Square]:
    """Return the unvisited squares one move from the path's end, fewest onward moves first."""
    ### BEGIN SOLUTION
    visited = set(path)

    def onward(square: Square) -> list[Square]:
        return [each for each in knight_moves(n, square) if each not in visited]

    return sorted(onward(path[-1]), key=lambda s: (len(onward(s)), -(s[0] ** 2 + s[1] ** 2)))
    ### END SOLUTION


def closed_tour(n: int, visit: Visit) -> Sequence[Square] | None:
    """Return a closed knight's tour of an n x n board that starts at CORNER, or None."""
    ### BEGIN SOLUTION
    if n % 2:
        return None  # every move changes colour, so a closed tour has an even number of squares
    ways_home = set(knight_moves(n, CORNER))

    def jumps(path: tuple[Square, ...]) -> list[Square]:
        return [] if ways_home.issubset(path) else ordered_jumps(n, path)

    # A way home was kept to the very end, so the last square is one.
    return next(completions((CORNER,), n * n, jumps, visit), None)
    ### END SOLUTION
