"""Plays on after O has won."""

from solution import winner


def moves(board):
    return [] if winner(board) == "X" else [i for i in range(9) if board[i] == "."]
