"""Always runs 200 generations."""

import solution


def evolve(n, length, budget, rng):
    return solution.evolve(n, length, 8000, rng)
