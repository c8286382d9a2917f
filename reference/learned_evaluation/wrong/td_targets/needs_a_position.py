"""Always has a last target."""

LOSES = "corners"
CAUSE = ("One side", "at most one")


def td_targets(estimates, payoff, decay):
    targets, target = ([], payoff)
    for estimate in reversed(estimates):
        targets.append(target)
        target = (1 - decay) * estimate + decay * target
    return targets[::-1] or [payoff]
