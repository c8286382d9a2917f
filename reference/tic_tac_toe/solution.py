"""Tic-tac-toe: its rules, a static evaluation, and minimax for any two-player game.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
from functools import cache

from noughts_and_crosses import place

### END SOLUTION
from searchkit import Game, State

### BEGIN SOLUTION
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
WEIGHTS = (0, 1, 10, 100)
PAYOFFS = {"X": 1, "O": -1, None: 0}


def lines(board: str) -> list[str]:
    """What stands in each row, column and diagonal."""
    return [board[a] + board[b] + board[c] for a, b, c in LINES]


@cache
def solved(board: str) -> tuple[int, int | None]:
    """Minimax to the end of the game, with each board searched only once."""
    if not (squares := moves(board)):
        return PAYOFFS[winner(board)], None
    mark = player(board)
    choose = max if mark == "X" else min
    return choose((solved(place(board, square, mark))[0], square) for square in squares)


### END SOLUTION
def player(board: str) -> str:
    """Return "X" or "O": whose turn it is on an unfinished board."""
    ### BEGIN SOLUTION
    return "X" if board.count("X") == board.count("O") else "O"
    ### END SOLUTION


def moves(board: str) -> list[int]:
    """Return the indices of the free squares, or an empty list once the game is over."""
    ### BEGIN SOLUTION
    return [] if winner(board) else [square for square, mark in enumerate(board) if mark == "."]
    ### END SOLUTION


def winner(board: str) -> str | None:
    """Return "X" or "O" if that side has three in a line, or else None."""
    ### BEGIN SOLUTION
    return next((line[0] for line in lines(board) if line in ("XXX", "OOO")), None)
    ### END SOLUTION


def evaluate(board: str) -> int:
    """Return 100A + 10B + C - (100D + 10E + F), which counts each side's open lines."""
    ### BEGIN SOLUTION
    for_x = sum(WEIGHTS[line.count("X")] for line in lines(board) if "O" not in line)
    for_o = sum(WEIGHTS[line.count("O")] for line in lines(board) if "X" not in line)
    return for_x - for_o
    ### END SOLUTION


def minimax(game: Game[State], state: State, depth: int) -> tuple[float, State | None]:
    """Return the state's value for Max, looking `depth` plies ahead, and a successor that has it.

    The successor is None at depth 0, and when the game is over.
    """
    ### BEGIN SOLUTION
    if depth == 0 or game.is_over(state):
        return game.value(state), None
    choose = max if game.max_to_move(state) else min
    options = ((minimax(game, child, depth - 1)[0], child) for child in game.successors(state))
    return choose(options, key=lambda option: option[0])
    ### END SOLUTION


def best_move(board: str) -> int | None:
    """Return a square that keeps the outcome under perfect play, or None once the game is over."""
    ### BEGIN SOLUTION
    return solved(board)[1]
    ### END SOLUTION
