"""Lands on anything."""

import solution

CAUSE = "own side"


def king_moves(board, square):
    ends = (end for end in solution.neighbours(square))
    return {end: [] if board[end] == "." else [end] for end in ends}
