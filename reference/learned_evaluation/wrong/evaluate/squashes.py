"""Keeps the estimate within the payoffs."""

import math

CAUSE = "tanh"


def evaluate(weights, features):
    return math.tanh(sum((weight * feature for weight, feature in zip(weights, features))))
