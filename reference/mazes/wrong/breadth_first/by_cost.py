"""Assumes that every step costs the same, as in a maze."""

import solution


def breadth_first(problem):
    return solution.best_first(problem, lambda _, cost: cost)
