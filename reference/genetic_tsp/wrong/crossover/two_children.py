"""Returns a pair."""

import solution


def crossover(a, b, rng):
    return solution.crossover(a, b, rng), solution.crossover(b, a, rng)
