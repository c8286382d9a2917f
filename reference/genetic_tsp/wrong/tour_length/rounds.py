"""Rounds to a whole number."""

import solution


def tour_length(tour, distance):
    return round(solution.tour_length(tour, distance))
