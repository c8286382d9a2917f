"""Orders by the sum of h along the path."""

import solution

LOSES = "effort"


def greedy(problem, h):
    return solution.best_first(problem, lambda path, _: sum(map(h, path)))
