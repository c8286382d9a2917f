"""Boards and their squares, and the game that your own rules make."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

Moves = dict[int, list[int]]  # for each destination, the squares whose pieces are captured
Numbers = dict[Any, int]  # for each (letter, square), and for "black"

START = "flibkilc" + "s" * 8 + "." * 32 + "S" * 8 + "FLIBKILC"
LAST_PLY = 80
WORTH = {"S": 1, "B": 3, "C": 3, "L": 4, "I": 4, "F": 5, "K": 0}


def square_of(name: str) -> int:
    """The index of a square that is named as in chess.

    >>> square_of("a8"), square_of("h8"), square_of("d4"), square_of("h1")
    (0, 7, 35, 63)
    """
    return "87654321".index(name[1]) * 8 + "abcdefgh".index(name[0])


def name_of(square: int) -> str:
    """The reverse of `square_of`."""
    return "abcdefgh"[square % 8] + "87654321"[square // 8]


def board_with(pieces: str) -> str:
    """A board that is empty but for these pieces.

    >>> board_with("ka8 Sc8")[:8]
    'k.S.....'
    """
    letters = {square_of(piece[1:]): piece[0] for piece in pieces.split()}
    return "".join(letters.get(square, ".") for square in range(64))


def as_text(board: str) -> str:
    """The board in rows, with the names of its squares round it."""
    rows = (f"{8 - row} {' '.join(board[8 * row : 8 * row + 8])}" for row in range(8))
    return "\n".join([*rows, "  a b c d e f g h"])


def captures(moves: Moves) -> dict[str, list[str]]:
    """The moves that capture, by name and in alphabetical order.

    >>> captures({0: [], 1: [9, 2]})
    {'b8': ['b7', 'c8']}
    """
    named = {name_of(end): sorted(map(name_of, taken)) for end, taken in moves.items() if taken}
    return dict(sorted(named.items()))


def moved(board: str, start: int, end: int, captured: Iterable[int]) -> str:
    """The board after a move, whether or not it is legal."""
    cells = list(board)
    for square in (start, *captured):
        cells[square] = "."
    cells[end] = board[start]
    return "".join(cells)


def random_numbers(seed: int = 0) -> Numbers:
    """A 64-bit number for each piece on each square, and one for Black's turn."""
    names = [(letter, square) for letter in "SBCLIFKsbclifk" for square in range(64)]
    rng = Random(seed)
    return {name: rng.getrandbits(64) for name in [*names, "black"]}


class State(NamedTuple):
    """A board, and the number of plies that have been played. White moves first."""

    board: str = START
    plies: int = 0


class Baroque:
    """A `Game` with White as Max. `rules` is your module, as in `Baroque(baroque_chess)`."""

    def __init__(self, rules: Any) -> None:
        self._rules, self._numbers = rules, random_numbers()

    def max_to_move(self, state: State) -> bool:
        """Whether it is White's turn."""
        return state.plies % 2 == 0

    def is_over(self, state: State) -> bool:
        """By your `outcome`."""
        return self._rules.outcome(state.board, state.plies) is not None

    def successors(self, state: State) -> list[State]:
        """By your `successors`."""
        if self.is_over(state):
            return []
        boards = self._rules.successors(state.board, self.max_to_move(state))
        return [State(board, state.plies + 1) for board in sorted(boards)]

    def value(self, state: State) -> float:
        """The outcome, or else a hundredth of White's lead in the worth of the pieces."""
        if (outcome := self._rules.outcome(state.board, state.plies)) is not None:
            return float(outcome)
        count = state.board.count
        return sum(worth * (count(p) - count(p.lower())) for p, worth in WORTH.items()) / 100

    def key(self, state: State) -> int:
        """By your `zobrist_key`."""
        return int(self._rules.zobrist_key(state.board, self.max_to_move(state), self._numbers))
