"""Counts squares that differ, the blank's among them."""


def misplaced(board, goal):
    return sum(a != b for a, b in zip(board, goal))
