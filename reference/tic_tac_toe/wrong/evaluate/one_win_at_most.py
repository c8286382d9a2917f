"""Counts only one line of three where the last mark made two."""

import solution


def evaluate(board):
    return solution.evaluate(board) - 100 * (solution.lines(board).count("XXX") == 2)
