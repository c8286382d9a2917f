"""Sorts only the newest successors."""

import solution

LOSES = "effort"


def greedy(problem, h):
    return solution.hill_climbing(problem, h)
