"""Leaves the first generation out of its count."""

import solution

LOSES = "effort"


def evolve(n, length, budget, rng):
    return solution.evolve(n, length, budget + 40, rng)
