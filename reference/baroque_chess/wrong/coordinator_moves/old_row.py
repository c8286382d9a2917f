"""Captures from where it starts."""

import solution

CAUSE = "row that it leaves"


def coordinator_moves(board, square):
    return {
        end: solution.coordinated(board, square, square, solution.ANY)
        for end in solution.slides(board, square, solution.AROUND)
    }
