"""Negamax that leaves the root's value negated."""

import solution


def minimax(game, state, depth):
    value, move = solution.minimax(game, state, depth)
    return value if game.max_to_move(state) else -value, move
