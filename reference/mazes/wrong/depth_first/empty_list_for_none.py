"""Returns [] where there is no path."""

import solution


def depth_first(problem):
    return solution.depth_first(problem) or []
