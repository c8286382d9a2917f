"""Takes the value to be the mover's."""

import solution

CAUSE = ("sign is flipped", "two branches")


def search_update(game, state, depth, weights, step):
    return solution.nudge(
        weights,
        game.features(state),
        solution.backed_up_value(game, state, depth, weights)
        * (1 if game.max_to_move(state) else -1),
        step,
    )
