"""Ignores the lengths."""


def select(population, lengths, rng):
    return rng.choice(population)
