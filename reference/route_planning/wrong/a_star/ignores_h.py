"""Is Dijkstra's search."""

import solution

LOSES = "effort"


def a_star(problem, h):
    return solution.a_star(problem, lambda _: 0)
