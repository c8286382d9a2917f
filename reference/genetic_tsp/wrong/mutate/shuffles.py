"""Starts again from nothing."""


def mutate(tour, rng):
    return rng.sample(tour, len(tour))
