"""Returns one parent or the other."""


def crossover(a, b, rng):
    return list(rng.choice([a, b]))
