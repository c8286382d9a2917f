"""Trusts h twice as much as it should."""

import solution


def a_star(problem, h):
    return solution.a_star(problem, lambda state: 2 * h(state))
