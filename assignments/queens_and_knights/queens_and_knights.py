"""Queens and knights: depth-first search that looks ahead, and tries the best step first.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from collections.abc import Iterable, Sequence

from chessboards import CORNER, Queens, Square, Visit


def safe_columns(n: int, queens: Queens) -> list[set[int]]:
    """Return, for each empty row from the top down, the columns that no queen attacks."""
    raise NotImplementedError


def all_queens(n: int, visit: Visit) -> Iterable[Queens]:
    """Return every way to place n queens, by depth-first search with forward checking."""
    raise NotImplementedError


def ordered_columns(n: int, queens: Queens) -> list[int]:
    """Return the next row's columns that survive forward checking, least constraining first."""
    raise NotImplementedError


def place_queens(n: int, visit: Visit) -> Queens | None:
    """Return one way to place n queens, or None, trying the least constraining column first."""
    raise NotImplementedError


def knight_moves(n: int, square: Square) -> list[Square]:
    """Return the squares of an n x n board that are a knight's move from `square`."""
    raise NotImplementedError


def ordered_jumps(n: int, path: Sequence[Square]) -> list[Square]:
    """Return the unvisited squares one move from the path's end, fewest onward moves first."""
    raise NotImplementedError


def closed_tour(n: int, visit: Visit) -> Sequence[Square] | None:
    """Return a closed knight's tour of an n x n board that starts at CORNER, or None."""
    raise NotImplementedError
