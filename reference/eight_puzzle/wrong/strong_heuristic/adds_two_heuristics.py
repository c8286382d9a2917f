"""A sum, where only the maximum is safe."""

from solution import GOAL, manhattan, misplaced


def strong_heuristic(board):
    return manhattan(board, GOAL) + misplaced(board, GOAL)
