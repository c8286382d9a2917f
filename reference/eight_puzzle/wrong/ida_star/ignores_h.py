"""Deepens by cost alone."""

import solution

LOSES = "effort"


def ida_star(problem, h):
    return solution.ida_star(problem, lambda _: 0)
