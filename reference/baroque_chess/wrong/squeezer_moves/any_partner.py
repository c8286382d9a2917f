"""Squeezes against any friend."""

import solution

CAUSE = "partner"


def squeezed(board, square, end, kinds):
    victims = solution.enemies(board, square, kinds)
    lines = (
        each for direction in solution.STRAIGHT if len(each := solution.line(end, direction)) > 1
    )
    return [
        each[0]
        for each in lines
        if board[each[0]] in victims and board[each[1]] in victims.swapcase()
    ]


def squeezer_moves(board, square):
    return {
        end: squeezed(board, square, end, solution.ANY)
        for end in solution.slides(board, square, solution.STRAIGHT)
    }
