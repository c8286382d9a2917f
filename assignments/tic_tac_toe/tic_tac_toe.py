"""Tic-tac-toe: its rules, a static evaluation, and minimax for any two-player game.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from searchkit import Game, State


def player(board: str) -> str:
    """Return "X" or "O": whose turn it is on an unfinished board."""
    raise NotImplementedError


def moves(board: str) -> list[int]:
    """Return the indices of the free squares, or an empty list once the game is over."""
    raise NotImplementedError


def winner(board: str) -> str | None:
    """Return "X" or "O" if that side has three in a line, or else None."""
    raise NotImplementedError


def evaluate(board: str) -> int:
    """Return 100A + 10B + C - (100D + 10E + F), which counts each side's open lines."""
    raise NotImplementedError


def minimax(game: Game[State], state: State, depth: int) -> tuple[float, State | None]:
    """Return the state's value for Max, looking `depth` plies ahead, and a successor that has it.

    The successor is None at depth 0, and when the game is over.
    """
    raise NotImplementedError


def best_move(board: str) -> int | None:
    """Return a square that keeps the outcome under perfect play, or None once the game is over."""
    raise NotImplementedError
