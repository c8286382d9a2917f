"""Uses index, which always finds the first free square."""

from solution import winner


def moves(board):
    return [] if winner(board) else [board.index(mark) for mark in board if mark == "."]
