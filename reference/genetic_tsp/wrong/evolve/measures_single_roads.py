"""Asks for the length of two cities."""


def evolve(n, length, budget, rng):
    tour = [0]
    while len(tour) < n:
        tour.append(min(set(range(n)) - set(tour), key=lambda city: length([tour[-1], city])))
    return tour
