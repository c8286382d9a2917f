"""Skips occupied squares, and goes on."""

import solution

CAUSE = "passes over"


def slides(board, square, directions):
    lines = (solution.line(square, direction) for direction in directions)
    return [end for each in lines for end in filter(lambda n: board[n] == ".", each)]


def freezer_moves(board, square):
    return {end: [] for end in slides(board, square, solution.AROUND)}
