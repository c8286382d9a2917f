"""Manhattan distance itself, which is admissible and gains nothing."""

from solution import GOAL, manhattan

LOSES = "effort"


def strong_heuristic(board):
    return manhattan(board, GOAL)
