"""Climbs the error."""

import solution

CAUSE = "wrong sign"


def nudge(weights, features, target, step):
    error = solution.evaluate(weights, features) - target
    return [weight + step * error * feature for weight, feature in zip(weights, features)]
