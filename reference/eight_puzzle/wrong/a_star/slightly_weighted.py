"""Multiplies h by 1.5, which can overestimate."""

import solution


def a_star(problem, h):
    return solution.a_star(problem, lambda state: 1.5 * h(state))
