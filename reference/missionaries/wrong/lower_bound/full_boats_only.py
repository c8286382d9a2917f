"""Counts no trips back."""

import math

LOSES = "effort"


def lower_bound(state, capacity):
    return math.ceil((state[0] + state[1]) / capacity)
