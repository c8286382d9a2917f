"""Clips the score to the payoffs, so that a promise ties with a win."""

import solution


def evaluate(board):
    return max(-1, min(1, 2 * solution.evaluate(board)))
