"""Assumes that no game is longer than tic-tac-toe."""

import solution


def minimax(game, state, depth):
    return solution.minimax(game, state, min(depth, 9))
