"""Changes the tour that it was given."""

import solution


def mutate(tour, rng):
    tour[:] = solution.mutate(tour, rng)
    return tour
