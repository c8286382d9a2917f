"""Captures by any retreat."""

import solution

CAUSE = "any distance"


def left_behind(board, square, end, kinds):
    back = (square // 8 - end // 8, square % 8 - end % 8)
    back = tuple((n > 0) - (n < 0) for n in back)
    behind = solution.line(square, back)[:1] if back in solution.AROUND else []
    return [each for each in behind if board[each] in solution.enemies(board, square, kinds)]


def step_back_moves(board, square):
    return {
        end: left_behind(board, square, end, solution.ANY)
        for end in solution.slides(board, square, solution.AROUND)
    }
