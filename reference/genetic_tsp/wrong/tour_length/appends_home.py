"""Closes the tour by changing it."""

import itertools


def tour_length(tour, distance):
    tour.append(tour[0])
    return sum(distance[a][b] for a, b in itertools.pairwise(tour))
