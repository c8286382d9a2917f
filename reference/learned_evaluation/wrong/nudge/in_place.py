"""Changes the list that it was given."""

import solution

CAUSE = "in place"


def nudge(weights, features, target, step):
    error = target - solution.evaluate(weights, features)
    weights[:] = [weight + step * error * feature for weight, feature in zip(weights, features)]
    return weights
