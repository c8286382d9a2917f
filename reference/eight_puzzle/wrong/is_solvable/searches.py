"""Looks for the goal among all the boards within reach."""

from solution import moves

LOSES = "effort"


def is_solvable(board, goal):
    frontier, seen = [board], {board}
    for each in frontier:
        if each == goal:
            return True
        frontier += set(moves(each)) - seen
        seen.update(frontier[-4:])
    return False
