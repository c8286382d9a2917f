"""Lets each nudge see the one before."""

import solution

CAUSE = "already changed"


def td_update(weights, positions, payoff, decay, step):
    estimates = [solution.evaluate(weights, features) for features in positions]
    for features, _, target in zip(
        positions, estimates, solution.td_targets(estimates, payoff, decay)
    ):
        weights = [
            weight + step * (target - solution.evaluate(weights, features)) * x
            for weight, x in zip(weights, features)
        ]
    return list(weights)
