"""Expands a state again when a cheaper way to it turns up."""

from solution import best_first

LOSES = "effort"


def greedy(problem, h):
    return best_first(problem, lambda state, _: h(state))
