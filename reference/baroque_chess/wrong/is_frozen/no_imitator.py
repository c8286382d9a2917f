"""Forgets that an imitator freezes a freezer."""

import solution

CAUSE = "does not freeze"


def is_frozen(board, square):
    freezing = solution.enemies(board, square, "F")
    return any(board[near] in freezing for near in solution.neighbours(square))
