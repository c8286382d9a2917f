"""Ignores costs."""

import solution


def uniform_cost(problem):
    return solution.breadth_first(problem)
