"""Makes a pass though none is asked for."""

import solution

LOSES = "corners"
CAUSE = ("no passes", "One side")


def fit(weights, examples, step, passes):
    for _ in range(passes or 1):
        for features, target in examples:
            weights = solution.nudge(weights, features, target, step)
    return list(weights)
