"""Knows that there are eight features."""

CAUSE = ("cap", "A limit")


def evaluate(weights, features):
    return sum((weight * feature for weight, feature in zip(weights[:8], features)))
