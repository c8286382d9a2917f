"""Finds every goal before it yields one."""

import solution

LOSES = "effort"


def backtrack(problem):
    yield from list(solution.backtrack(problem))
