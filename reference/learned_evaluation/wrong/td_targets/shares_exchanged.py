"""Gives the decay to the estimate."""

CAUSE = "exchanged"


def td_targets(estimates, payoff, decay):
    targets, target = ([], payoff)
    for estimate in reversed(estimates):
        targets.append(target)
        target = decay * estimate + (1 - decay) * target
    return targets[::-1]
