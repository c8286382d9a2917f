"""Fills a board of the transposed shape."""

import solution


def solve(pieces, rows, cols):
    return solution.solve(pieces, cols, rows)
