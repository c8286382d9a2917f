"""Painted squares: backtracking, which gives up on a layout as soon as it goes wrong.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from collections.abc import Iterator, Sequence

from squares_puzzles import Layout, Piece, Placement

from searchkit import Problem, State


def rotate(piece: Piece, turns: int) -> Piece:
    """Return the piece after that many counter-clockwise quarter turns: north moves to west."""
    raise NotImplementedError


def extensions(pieces: Sequence[Piece], rows: int, cols: int, placed: Layout) -> list[Placement]:
    """Return every (piece index, turns) that fits the next vacancy."""
    raise NotImplementedError


def backtrack(problem: Problem[State]) -> Iterator[State]:
    """Yield every goal state of a finite tree, depth-first, each as soon as it is reached."""
    raise NotImplementedError


def solve(pieces: Sequence[Piece], rows: int, cols: int) -> Layout | None:
    """Return a full layout, or None if there is none."""
    raise NotImplementedError


def count_solutions(pieces: Sequence[Piece], rows: int, cols: int) -> int:
    """Return the number of full layouts."""
    raise NotImplementedError
