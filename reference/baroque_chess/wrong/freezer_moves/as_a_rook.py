"""Has no diagonals."""

import solution

CAUSE = "rook"


def freezer_moves(board, square):
    return {end: [] for end in solution.slides(board, square, solution.STRAIGHT)}
