"""Returns an empty layout when there is no solution."""

import solution


def solve(pieces, rows, cols):
    return solution.solve(pieces, rows, cols) or ()
