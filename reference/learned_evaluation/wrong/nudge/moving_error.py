"""Works the error out for each weight."""

import solution

CAUSE = "again after each"


def nudge(weights, features, target, step):
    weights = list(weights)
    for place, feature in enumerate(features):
        weights[place] += step * (target - solution.evaluate(weights, features)) * feature
    return weights
