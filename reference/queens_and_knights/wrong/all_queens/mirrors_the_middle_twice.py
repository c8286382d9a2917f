"""Searches half of the first row and mirrors, the middle column too."""

import solution


def all_queens(n, visit):
    def steps(queens):
        rows = solution.safe_columns(n, queens)
        return sorted(rows[0]) if all(rows) else []

    half = [s for s in solution.completions((), n, steps, visit) if 2 * s[0] < n]
    return half + [[n - 1 - column for column in each] for each in half]
