"""Leaves its victim out."""

import solution

CAUSE = "No capture"


def king_moves(board, square):
    ends = (
        end
        for end in solution.neighbours(square)
        if board[end] in "." + solution.enemies(board, square)
    )
    return {end: [] for end in ends}
