"""Takes a decay of 0 for none given."""

import solution

LOSES = "corners"
CAUSE = ("One side", "decay is 0")


def td_update(weights, positions, payoff, decay, step):
    estimates = [solution.evaluate(weights, features) for features in positions]
    for features, estimate, target in zip(
        positions, estimates, solution.td_targets(estimates, payoff, decay or 0.7)
    ):
        weights = [weight + step * (target - estimate) * x for weight, x in zip(weights, features)]
    return list(weights)
