"""Holds each goal back until it has found the next."""

import solution

LOSES = "effort"


def backtrack(problem):
    held = []
    for goal in solution.backtrack(problem):
        yield from held
        held = [goal]
    yield from held
