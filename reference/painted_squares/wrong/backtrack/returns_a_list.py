"""Returns a list."""

import solution

LOSES = "effort"


def backtrack(problem):
    return list(solution.backtrack(problem))
