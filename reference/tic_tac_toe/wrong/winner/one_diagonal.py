"""Forgets the diagonal from the top right."""

from solution import lines


def winner(board):
    return next((line[0] for line in lines(board)[:7] if line in ("XXX", "OOO")), None)
