"""Uses a stack."""

import solution


def breadth_first(problem):
    return solution.depth_first(problem)
