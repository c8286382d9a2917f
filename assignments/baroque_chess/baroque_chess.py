"""Baroque chess."""

from typing import Any

from baroque_boards import LAST_PLY, Moves, Numbers, moved


def freezer_moves(board: str, square: int) -> Moves:
    """Return the moves of the freezer on this square."""
    raise NotImplementedError


def is_frozen(board: str, square: int) -> bool:
    """Return whether the piece on this square is frozen."""
    raise NotImplementedError


def king_moves(board: str, square: int) -> Moves:
    """Return the moves of the king on this square."""
    raise NotImplementedError


def squeezer_moves(board: str, square: int) -> Moves:
    """Return the moves of the squeezer on this square."""
    raise NotImplementedError


def coordinator_moves(board: str, square: int) -> Moves:
    """Return the moves of the coordinator on this square."""
    raise NotImplementedError


def leaper_moves(board: str, square: int) -> Moves:
    """Return the moves of the leaper on this square."""
    raise NotImplementedError


def step_back_moves(board: str, square: int) -> Moves:
    """Return the moves of the step-back on this square."""
    raise NotImplementedError


def imitator_moves(board: str, square: int) -> Moves:
    """Return the moves of the imitator on this square."""
    raise NotImplementedError


def outcome(board: str, plies: int) -> int | None:
    """Return 1 if White has won, -1 if Black has, 0 for a draw, and None if the game goes on."""
    raise NotImplementedError


def successors(board: str, white: bool) -> list[str]:
    """Return the board after each legal move of one side."""
    raise NotImplementedError


def zobrist_key(board: str, white: bool, numbers: Numbers) -> int:
    """Return the position's key."""
    raise NotImplementedError


def next_key(
    key: int, board: str, start: int, end: int, captured: list[int], numbers: Numbers
) -> int:
    """Return the key after this move. `board` and `key` are from before it."""
    raise NotImplementedError


def table_search(game: Any, state: Any, depth: int) -> tuple[float, Any]:
    """Return (value, move) as minimax would, with a transposition table."""
    raise NotImplementedError


def choose_move(game: Any, state: Any, budget: int) -> Any:
    """Return a successor, after at most `budget` calls of `game.successors`."""
    raise NotImplementedError
