"""Never steps back along a diagonal."""

import solution

CAUSE = "diagonal"


def left_behind(board, square, end, kinds):
    back = (square // 8 - end // 8, square % 8 - end % 8)
    behind = solution.line(square, back)[:1] if back in solution.STRAIGHT else []
    return [each for each in behind if board[each] in solution.enemies(board, square, kinds)]


def step_back_moves(board, square):
    return {
        end: left_behind(board, square, end, solution.ANY)
        for end in solution.slides(board, square, solution.AROUND)
    }
