"""Calls a full board a draw, although its last disc may have won."""

import solution


def winner(board):
    return solution.winner(board) if "." in board else None
