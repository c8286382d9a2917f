"""Is uniform cost."""

import solution

LOSES = "effort"


def a_star(problem, h):
    return solution.best_first(problem, lambda _, g: g)
