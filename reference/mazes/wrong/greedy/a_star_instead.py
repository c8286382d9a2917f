"""Adds the cost so far."""

import solution

LOSES = "effort"


def greedy(problem, h):
    return solution.a_star(problem, h)
