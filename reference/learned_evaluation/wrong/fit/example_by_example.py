"""Has its loops the wrong way round."""

import solution

CAUSE = "before the next"


def fit(weights, examples, step, passes):
    for features, target in examples:
        for _ in range(passes):
            weights = solution.nudge(weights, features, target, step)
    return list(weights)
