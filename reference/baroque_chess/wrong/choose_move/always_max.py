"""Takes its own side for Max."""

import solution

CAUSE = "one side"


def choose_move(game, state, budget):
    if game.max_to_move(state):
        return solution.choose_move(game, state, budget)
    return max(game.successors(state), key=game.value)
