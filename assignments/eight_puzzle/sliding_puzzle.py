"""Boards, and the sliding puzzle as a problem. Your solution and your tests may import this."""

import math
from collections.abc import Callable, Iterable

Board = tuple[int, ...]
"""The n * n squares, row by row. 0 is the blank."""

GOAL: Board = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def read(digits: str) -> Board:
    """A board from one digit for each square, with a to f for the tiles 10 to 15.

    >>> read("1230")
    (1, 2, 3, 0)
    """
    board = tuple(int(digit, 16) for digit in digits)
    if len(board) not in (4, 9, 16) or sorted(board) != list(range(len(board))):
        raise ValueError(f"{digits!r} is no board: it needs 0 to 3, 0 to 8 or 0 to f, once each")
    return board


def grid(board: Board) -> str:
    """A board as lines of text, with a dot for the blank."""
    n, width = math.isqrt(len(board)), len(str(max(board)))
    cells = [str(tile or ".").rjust(width) for tile in board]
    return "\n".join(" ".join(cells[row : row + n]) for row in range(0, len(board), n))


class SlidingPuzzle:
    """A `Problem` that slides tiles with your `moves`, and counts what a search asks of it."""

    def __init__(
        self, start: Board, goal: Board, moves: Callable[[Board], Iterable[Board]]
    ) -> None:
        self.start = start
        self.goal = goal
        self.moves = moves
        self.expanded = 0
        self.generated = 0

    def is_goal(self, state: Board) -> bool:
        """Whether the board is the goal."""
        return state == self.goal

    def successors(self, state: Board) -> list[tuple[Board, float]]:
        """The boards one slide away, at a cost of 1 each."""
        arcs: list[tuple[Board, float]] = [(tuple(board), 1) for board in self.moves(state)]
        self.expanded += 1
        self.generated += len(arcs)
        return arcs
