"""Divides by the length of the game."""

import solution

CAUSE = "averaged"


def td_update(weights, positions, payoff, decay, step):
    estimates = [solution.evaluate(weights, features) for features in positions]
    for features, estimate, target in zip(
        positions, estimates, solution.td_targets(estimates, payoff, decay)
    ):
        weights = [
            weight + step / len(positions) * (target - estimate) * x
            for weight, x in zip(weights, features)
        ]
    return list(weights)
