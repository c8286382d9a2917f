"""Joins two halves, which repeats cities."""


def crossover(a, b, rng):
    cut = rng.randrange(1, len(a))
    return a[:cut] + b[cut:]
