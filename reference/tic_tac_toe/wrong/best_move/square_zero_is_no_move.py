"""Turns square 0 into None."""

import solution


def best_move(board):
    return solution.best_move(board) or None
