"""Divides by a number that the score can exceed."""

import solution


def evaluate(board):
    value = solution.evaluate(board)
    return 50 * value / (1 - abs(value)) / 100
