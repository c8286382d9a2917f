"""Takes any three neighbours in the string for a row."""

import solution


def winner(board):
    return solution.winner(board) or ("X" if "XXX" in board else "O" if "OOO" in board else None)
