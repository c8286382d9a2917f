"""Estimates a game that is over."""

import solution

CAUSE = "at the horizon"


def backed_up_value(game, state, depth, weights):
    if depth and game.is_over(state):
        return float(game.payoff(state))
    if depth == 0:
        return solution.evaluate(weights, game.features(state))
    best = max if game.max_to_move(state) else min
    return best(backed_up_value(game, each, depth - 1, weights) for each in game.successors(state))
