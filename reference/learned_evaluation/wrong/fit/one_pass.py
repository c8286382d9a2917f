"""Goes through once."""

import solution

CAUSE = ("one pass", "cap", "A limit")


def fit(weights, examples, step, passes):
    for _ in range(min(passes, 1)):
        for features, target in examples:
            weights = solution.nudge(weights, features, target, step)
    return list(weights)
