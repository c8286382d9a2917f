"""Never looks at g."""

import solution


def a_star(problem, h):
    return solution.greedy(problem, h)
