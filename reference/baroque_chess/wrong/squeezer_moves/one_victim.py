"""Stops at the first victim."""

import solution

CAUSE = "only one"


def squeezer_moves(board, square):
    return {
        end: solution.squeezed(board, square, end, solution.ANY)[:1]
        for end in solution.slides(board, square, solution.STRAIGHT)
    }
