"""Takes O for Max."""

import solution


def evaluate(board):
    return -solution.evaluate(board)
