"""Stops below depth 0 instead of at it."""

import solution


def minimax(game, state, depth):
    return solution.minimax(game, state, depth and depth + 1)
