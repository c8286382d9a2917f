"""Takes no run-up."""

import solution

CAUSE = "starts beside"


def leaps(board, square, kinds):
    moves = {}
    for direction in solution.AROUND:
        ahead = solution.line(square, direction)
        if (
            ahead[1:]
            and board[ahead[0]] in solution.enemies(board, square, kinds)
            and (board[ahead[1]] == ".")
        ):
            moves[ahead[1]] = ahead[:1]
    return moves


def leaper_moves(board, square):
    return solution.freezer_moves(board, square) | leaps(board, square, solution.ANY)
