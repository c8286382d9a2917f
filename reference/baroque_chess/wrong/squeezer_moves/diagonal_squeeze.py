"""Squeezes along diagonals too."""

import solution

CAUSE = "diagonal"


def squeezed(board, square, end, kinds):
    partner, victims = (
        solution.enemies(board, square, "S").swapcase(),
        solution.enemies(board, square, kinds),
    )
    lines = (
        each for direction in solution.AROUND if len(each := solution.line(end, direction)) > 1
    )
    return [each[0] for each in lines if board[each[0]] in victims and board[each[1]] == partner]


def squeezer_moves(board, square):
    return {
        end: squeezed(board, square, end, solution.ANY)
        for end in solution.slides(board, square, solution.STRAIGHT)
    }
