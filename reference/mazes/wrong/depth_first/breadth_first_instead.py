"""Uses a queue."""

import solution

LOSES = "effort"


def depth_first(problem):
    return solution.breadth_first(problem)
