"""Keeps the first city where it is."""

import solution


def mutate(tour, rng):
    return tour[:1] + solution.mutate(tour[1:], rng)
