"""Lets a line run from the end of one row on to the next."""

import solution


def winner(board):
    return "X" if "XXXX" in board else "O" if "OOOO" in board else solution.winner(board)
