"""The right path, by repeated passes."""

import solution

LOSES = "effort"


def breadth_first(problem):
    return solution.iterative_deepening(problem)
