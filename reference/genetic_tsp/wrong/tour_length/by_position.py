"""Looks up positions instead of cities."""


def tour_length(tour, distance):
    return sum(distance[i - 1][i] for i in range(len(tour)))
