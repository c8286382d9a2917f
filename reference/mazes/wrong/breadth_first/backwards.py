"""Returns the path from the exit to the entry."""

import solution


def breadth_first(problem):
    path = solution.breadth_first(problem)
    return path and path[::-1]
