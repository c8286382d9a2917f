"""Leaves out a row with no safe column."""

import solution


def safe_columns(n, queens):
    return [row for row in solution.safe_columns(n, queens) if row]
