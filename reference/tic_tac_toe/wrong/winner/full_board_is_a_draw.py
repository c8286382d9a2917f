"""Misses a win with the ninth mark."""

import solution


def winner(board):
    return solution.winner(board) if "." in board else None
