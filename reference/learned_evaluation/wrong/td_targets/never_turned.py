"""Returns them from the end."""

CAUSE = "last position to the first"


def td_targets(estimates, payoff, decay):
    targets, target = ([], payoff)
    for estimate in reversed(estimates):
        targets.append(target)
        target = (1 - decay) * estimate + decay * target
    return targets
