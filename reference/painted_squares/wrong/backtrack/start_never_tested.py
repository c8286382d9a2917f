"""Tests only children, so it misses a start that is a goal."""

import solution


def backtrack(problem):
    return (goal for goal in solution.backtrack(problem) if goal != problem.start)
