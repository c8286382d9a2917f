"""Has no Min."""

import solution

CAUSE = "Both sides"


def backed_up_value(game, state, depth, weights):
    if game.is_over(state):
        return float(game.payoff(state))
    if depth == 0:
        return solution.evaluate(weights, game.features(state))
    best = max
    return best(backed_up_value(game, each, depth - 1, weights) for each in game.successors(state))
