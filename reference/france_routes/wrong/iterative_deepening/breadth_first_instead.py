"""One breadth-first pass."""

import solution

LOSES = "effort"


def iterative_deepening(problem):
    return solution.breadth_first(problem)
