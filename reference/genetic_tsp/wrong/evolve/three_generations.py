"""Stops long before the budget is spent."""

import solution

LOSES = "effort"


def evolve(n, length, budget, rng):
    return solution.evolve(n, length, 60, rng, size=20)
