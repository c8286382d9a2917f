"""NumPy for the board, memo tables, the last pass's move first, and statistics shared by state."""

import functools
import math
from collections import Counter

import numpy as np

CELLS = np.arange(42).reshape(6, 7)
SQUARES = [CELLS[r : r + 4, c : c + 4] for r in range(3) for c in range(4)]
LINES = np.unique(
    [line for s in SQUARES for line in (*s, *s.T, s.diagonal(), s[:, ::-1].diagonal())], axis=0
)


def counts(board):
    lines = np.frombuffer(board.encode(), np.uint8)[LINES]
    return (lines == ord("X")).sum(axis=1), (lines == ord("O")).sum(axis=1)


def winner(board):
    xs, os = counts(board)
    return "X" if 4 in xs else "O" if 4 in os else None


def moves(board):
    return np.flatnonzero([cell == "." and not winner(board) for cell in board[:7]])


def play(board, column):
    cells = np.array(list(board))
    free = CELLS[:, column][cells[CELLS[:, column]] == "."]
    cells[free[-1]] = "O" if board.count("X") > board.count("O") else "X"
    return "".join(cells)


def evaluate(board):
    """The lines that X can still complete, less those that O can."""
    xs, os = counts(board)
    return ((os == 0).sum() - (xs == 0).sum()) / 70


@functools.cache
def outcome(board):
    if won := winner(board):
        return 1.0 if won == "X" else -1.0
    best = min if board.count(".") % 2 else max
    return best((outcome(play(board, c)) for c in range(7) if board[c] == "."), default=0.0)


def negamax(game, state, depth, alpha, beta, left, first=None):
    sign = 1 if game.max_to_move(state) else -1
    if depth == 0 or game.is_over(state):
        return sign * game.value(state), None
    next(left)
    move = None
    for child in sorted(game.successors(state), key=lambda c: (c != first, -sign * game.value(c))):
        value = -negamax(game, child, depth - 1, -beta, -alpha, left)[0]
        if value >= beta:
            return beta, child
        if value > alpha:
            alpha, move = value, child
    return alpha, move


def ordered_alpha_beta(game, state, depth):
    value, move = negamax(game, state, depth, -math.inf, math.inf, iter(int, 1))
    return np.float64(value if game.max_to_move(state) else -value), move


def deepening_move(game, state, budget):
    left, move = iter(range(budget)), None
    try:
        for depth in range(1, budget + 1):
            value, better = negamax(game, state, depth, -2, 2, left, move)
            if value == -1 and depth > 1:
                break  # all is lost, so keep the move that holds out longest
            move = better
    except StopIteration:
        pass
    return move


def mcts_move(game, state, budget):
    visits, total, moves_of = Counter(), Counter(), {state: game.successors(state)}

    def bound(parent, child):
        if not visits[child]:
            return math.inf
        mean = total[child] / visits[child] * (1 if game.max_to_move(parent) else -1)
        return mean + 2 * math.sqrt(math.log(visits[parent] + 1) / visits[child])

    for _ in range(budget):
        path = [state]
        while moves_of.get(path[-1]):
            path.append(max(moves_of[path[-1]], key=functools.partial(bound, path[-1])))
        if visits[path[-1]] and not game.is_over(path[-1]):
            moves_of[path[-1]] = game.successors(path[-1])
            path.append(moves_of[path[-1]][-1])
        payoff = game.playout(path[-1])
        visits.update(path)
        total.update(dict.fromkeys(path, payoff))
    return max(moves_of[state], key=visits.__getitem__)
