"""Connect Four: the rules, an evaluation, and two ways to find a good move within a budget.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
import contextlib
import itertools
import math
from dataclasses import dataclass, field
from typing import Generic

### END SOLUTION
from four_games import COLUMNS, ROWS, SampledGame

from searchkit import Game, State

### BEGIN SOLUTION
# Each line of four cells is a slice of the board.
LINES = [
    slice(row * COLUMNS + col, (row + 3 * down) * COLUMNS + col + 3 * across + 1, step)
    for row, col in itertools.product(range(ROWS), range(COLUMNS))
    for down, across in ((0, 1), (1, -1), (1, 0), (1, 1))
    for step in [down * COLUMNS + across]
    if row + 3 * down < ROWS and 0 <= col + 3 * across < COLUMNS
]
PROMISE = (0, 1, 4, 16)  # what an unblocked line is worth, by the discs in it


def order_moves(game: Game[State], state: State) -> list[State]:
    """The successors, best-looking first."""
    return sorted(game.successors(state), key=game.value, reverse=game.max_to_move(state))


class OutOfBudget(Exception):
    """No expansion is left."""


class Metered(Generic[State]):
    """A game that refuses to be expanded beyond a budget."""

    def __init__(self, game: Game[State], budget: int) -> None:
        self.max_to_move, self.is_over, self.value = game.max_to_move, game.is_over, game.value
        self.game, self.left = game, budget

    def successors(self, state: State) -> list[State]:
        if self.left == 0:
            raise OutOfBudget
        self.left -= 1
        return self.game.successors(state)


@dataclass
class Node(Generic[State]):
    """A state in the Monte Carlo tree, with the sum of its playouts for Max."""

    state: State
    visits: int = 0
    total: float = 0
    children: list["Node[State]"] = field(default_factory=list)

    def most_promising(self, sign: int) -> "Node[State]":
        """A child that is untried, or else the one with the best upper confidence bound."""

        def bound(child: Node[State]) -> float:
            if not child.visits:
                return math.inf
            doubt = math.sqrt(2 * math.log(self.visits) / child.visits)
            return sign * child.total / child.visits + doubt

        return max(self.children, key=bound)


### END SOLUTION
def winner(board: str) -> str | None:
    """Return "X" or "O" if that player has four in a line, and otherwise None."""
    ### BEGIN SOLUTION
    return next((board[line][0] for line in LINES if board[line] in ("XXXX", "OOOO")), None)
    ### END SOLUTION


def moves(board: str) -> list[int]:
    """Return the columns that can be played. There are none once the game is over."""
    ### BEGIN SOLUTION
    return [] if winner(board) else [col for col in range(COLUMNS) if board[col] == "."]
    ### END SOLUTION


def play(board: str, column: int) -> str:
    """Return the board after the player to move drops a disc into the column."""
    ### BEGIN SOLUTION
    cell = board[column::COLUMNS].rindex(".") * COLUMNS + column
    return board[:cell] + "XO"[board.count(".") % 2] + board[cell + 1 :]
    ### END SOLUTION


def evaluate(board: str) -> float:
    """Return how good an unfinished board is for X, strictly between -1 and 1."""
    ### BEGIN SOLUTION
    lines = [board[line] for line in LINES]
    score = sum(PROMISE[line.count("X")] for line in lines if "O" not in line)
    score -= sum(PROMISE[line.count("O")] for line in lines if "X" not in line)
    return score / (abs(score) + 50)
    ### END SOLUTION


def outcome(board: str) -> int:
    """Return how the game ends under best play: 1 if X wins, -1 if O wins, 0 for a draw."""
    ### BEGIN SOLUTION

    def for_mover(board: str, alpha: int, beta: int) -> int:
        children = [play(board, col) for col in range(COLUMNS) if board[col] == "."]
        if not children or any(map(winner, children)):
            return 1 if children else 0
        for child in children:
            alpha = max(alpha, -for_mover(child, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    sign = -1 if board.count(".") % 2 else 1
    return sign * (-1 if winner(board) else for_mover(board, -1, 1))
    ### END SOLUTION


def ordered_alpha_beta(game: Game[State], state: State, depth: int) -> tuple[float, State | None]:
    """Return the value for Max and a move that achieves it, trying the best-looking moves first."""
    ### BEGIN SOLUTION

    def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, State | None]:
        sign = 1 if game.max_to_move(state) else -1
        if depth == 0 or game.is_over(state):
            return sign * game.value(state), None
        best, move = -math.inf, None
        for child in order_moves(game, state):
            value = -search(child, depth - 1, -beta, -max(alpha, best))[0]
            if value > best:
                best, move = value, child
            if best >= beta:
                break
        return best, move

    value, move = search(state, depth, -math.inf, math.inf)
    return value if game.max_to_move(state) else -value, move
    ### END SOLUTION


def deepening_move(game: Game[State], state: State, budget: int) -> State | None:
    """Return the move of the deepest search that ends within `budget` calls of `successors`."""
    ### BEGIN SOLUTION
    metered, move = Metered(game, budget), None
    with contextlib.suppress(OutOfBudget):
        for depth in itertools.count(1):
            value, move = ordered_alpha_beta(metered, state, depth)
            if abs(value) == 1:  # the game is decided, and this is the quickest way
                break
    return move
    ### END SOLUTION


def mcts_move(game: SampledGame[State], state: State, budget: int) -> State:
    """Return the move that Monte Carlo tree search visits most in `budget` rounds."""
    ### BEGIN SOLUTION
    root = Node(state)
    for _ in range(budget):
        path = [node := root]
        while (node is root or node.visits) and not game.is_over(node.state):
            node.children = node.children or [Node(each) for each in game.successors(node.state)]
            path.append(node := node.most_promising(1 if game.max_to_move(node.state) else -1))
        payoff = game.playout(node.state)
        for node in path:
            node.visits += 1
            node.total += payoff
    return max(root.children, key=lambda child: child.visits).state
    ### END SOLUTION
