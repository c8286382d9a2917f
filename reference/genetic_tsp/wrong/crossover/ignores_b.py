"""Fills the gaps in numerical order."""

import solution


def crossover(a, b, rng):
    return solution.crossover(a, sorted(b), rng)
