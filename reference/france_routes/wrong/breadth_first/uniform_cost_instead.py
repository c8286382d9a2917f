"""Finds the cheapest path, not the one with the fewest steps."""

import solution


def breadth_first(problem):
    return solution.uniform_cost(problem)
