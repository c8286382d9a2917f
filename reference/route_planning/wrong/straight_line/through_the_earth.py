"""Measures the chord."""

import math

import solution


def straight_line(a, b):
    return 2 * 6371 * math.sin(solution.straight_line(a, b) / (2 * 6371))
