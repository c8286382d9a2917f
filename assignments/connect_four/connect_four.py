"""Connect Four: the rules, an evaluation, and two ways to find a good move within a budget.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from four_games import COLUMNS, ROWS, SampledGame

from searchkit import Game, State


def winner(board: str) -> str | None:
    """Return "X" or "O" if that player has four in a line, and otherwise None."""
    raise NotImplementedError


def moves(board: str) -> list[int]:
    """Return the columns that can be played. There are none once the game is over."""
    raise NotImplementedError


def play(board: str, column: int) -> str:
    """Return the board after the player to move drops a disc into the column."""
    raise NotImplementedError


def evaluate(board: str) -> float:
    """Return how good an unfinished board is for X, strictly between -1 and 1."""
    raise NotImplementedError


def outcome(board: str) -> int:
    """Return how the game ends under best play: 1 if X wins, -1 if O wins, 0 for a draw."""
    raise NotImplementedError


def ordered_alpha_beta(game: Game[State], state: State, depth: int) -> tuple[float, State | None]:
    """Return the value for Max and a move that achieves it, trying the best-looking moves first."""
    raise NotImplementedError


def deepening_move(game: Game[State], state: State, budget: int) -> State | None:
    """Return the move of the deepest search that ends within `budget` calls of `successors`."""
    raise NotImplementedError


def mcts_move(game: SampledGame[State], state: State, budget: int) -> State:
    """Return the move that Monte Carlo tree search visits most in `budget` rounds."""
    raise NotImplementedError
