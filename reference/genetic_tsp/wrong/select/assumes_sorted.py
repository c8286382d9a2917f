"""Takes the population to be ranked already."""


def select(population, lengths, rng):
    return rng.choice(population[: len(population) // 2])
