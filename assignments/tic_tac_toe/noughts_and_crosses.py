"""Turns your rules of tic-tac-toe into a `Game` that your minimax can search."""

from collections.abc import Callable, Iterable

EMPTY = "........."


def place(board: str, square: int, mark: str) -> str:
    """The board with a mark on one more square.

    >>> place("X........", 4, "O")
    'X...O....'
    """
    return board[:square] + mark + board[square + 1 :]


def grid(board: str) -> str:
    """The board as three lines of text, with its index on each free square."""
    squares = [str(index) if mark == "." else mark for index, mark in enumerate(board)]
    return "\n".join(" ".join(squares[first : first + 3]) for first in (0, 3, 6))


class TicTacToe:
    """The game whose states are boards. Build it as `TicTacToe(player, moves, evaluate)`."""

    def __init__(
        self,
        player: Callable[[str], str],
        moves: Callable[[str], Iterable[int]],
        evaluate: Callable[[str], float],
    ) -> None:
        self._player = player
        self._moves = moves
        self._evaluate = evaluate

    def max_to_move(self, state: str) -> bool:
        """Whether it is X's turn."""
        return self._player(state) == "X"

    def is_over(self, state: str) -> bool:
        """Whether there is no move left."""
        return not list(self._moves(state))

    def successors(self, state: str) -> list[str]:
        """The boards one move away."""
        squares = list(self._moves(state))
        mark = self._player(state) if squares else ""
        return [place(state, square, mark) for square in squares]

    def value(self, state: str) -> float:
        """The board's score for X."""
        return self._evaluate(state)

    @staticmethod
    def square(board: str, successor: str) -> int:
        """The square that was filled to get from a board to its successor."""
        return next(index for index in range(9) if board[index] != successor[index])
