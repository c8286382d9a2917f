"""Follows only the first free column."""

from solution import moves, play, winner


def outcome(board):
    if winner(board):
        return 1 if winner(board) == "X" else -1
    sign = -1 if board.count(".") % 2 else 1
    best = -1
    for column in moves(board)[:1]:
        best = max(best, sign * outcome(play(board, column)))
        if best == 1:
            break
    return sign * best if moves(board) else 0
