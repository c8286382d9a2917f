"""Leaves nothing to chance."""


def select(population, lengths, rng):
    return population[lengths.index(min(lengths))]
