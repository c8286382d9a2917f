"""Returns the length with the tour."""

import solution


def evolve(n, length, budget, rng):
    tour = solution.evolve(n, length, budget - 1, rng)
    return length(tour), tour
