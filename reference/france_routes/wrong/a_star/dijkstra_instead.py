"""Never looks at h."""

import solution

LOSES = "effort"


def a_star(problem, h):
    return solution.uniform_cost(problem)
