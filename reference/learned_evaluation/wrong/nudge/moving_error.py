"""Works the error out for each weight."""

CAUSE = "again after each"


def nudge(weights, features, target, step):
    weights = list(weights)
    for place, feature in enumerate(features):
        estimate = sum(w * x for w, x in zip(weights, features))
        weights[place] += step * (target - estimate) * feature
    return weights
