"""Breeds nothing: it keeps the best of many random tours."""

LOSES = "effort"


def evolve(n, length, budget, rng):
    return min((rng.sample(range(n), n) for _ in range(100)), key=length)
