"""Lets an imitator freeze anything."""

import solution

CAUSE = "every enemy"


def is_frozen(board, square):
    freezing = solution.enemies(board, square, "FI")
    return any(board[near] in freezing for near in solution.neighbours(square))
