"""Returns the winner's place."""

import solution


def select(population, lengths, rng):
    return population.index(solution.select(population, lengths, rng))
