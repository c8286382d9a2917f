"""Multiplies h by 1.5, which can overestimate."""

from solution import best_first


def a_star(problem, h):
    return best_first(problem, lambda state, cost: cost + 1.5 * h(state))
