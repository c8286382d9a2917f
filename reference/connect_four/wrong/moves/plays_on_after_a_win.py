"""Offers moves in a game that has been won."""


def moves(board):
    return [column for column in range(7) if board[column] == "."]
