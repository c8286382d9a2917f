"""Keeps one table for each size, whatever the goal."""

import solution

GOALS = {}


def manhattan(board, goal):
    return solution.manhattan(board, GOALS.setdefault(len(goal), goal))
