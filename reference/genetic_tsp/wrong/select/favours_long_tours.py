"""Takes length for fitness."""


def select(population, lengths, rng):
    return rng.choices(population, lengths)[0]
