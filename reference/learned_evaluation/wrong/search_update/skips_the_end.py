"""Learns nothing from a finished game."""

import solution

LOSES = "corners"
CAUSE = ("as they were", "special", "over already")


def search_update(game, state, depth, weights, step):
    if game.is_over(state):
        return weights
    return solution.nudge(
        weights, game.features(state), solution.backed_up_value(game, state, depth, weights), step
    )
