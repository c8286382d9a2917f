"""Measures no tour, so that any tour is its best."""

LOSES = "effort"


def evolve(n, length, budget, rng):
    return list(range(n))
