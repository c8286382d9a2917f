"""Gives every tour a weight of 0 when all tie."""


def select(population, lengths, rng):
    return rng.choices(population, [max(lengths) - each for each in lengths])[0]
