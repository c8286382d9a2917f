"""Matches sides within each row, but not between rows."""

import solution


def solve(pieces, rows, cols):
    return solution.solve(pieces, 1, rows * cols)
