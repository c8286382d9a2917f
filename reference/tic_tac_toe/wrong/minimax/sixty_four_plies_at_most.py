"""Guards against runaway recursion with a limit of its own."""

import solution


def minimax(game, state, depth):
    return solution.minimax(game, state, min(depth, 64))
