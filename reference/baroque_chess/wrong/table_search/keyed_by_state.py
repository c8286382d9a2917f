"""Files entries under the state."""

import solution

LOSES = "effort"
CAUSE = "save nothing"


def table_search(game, state, depth):
    value, move = solution.alpha_beta(game, game.successors, lambda each: each)(state, depth)
    return (value, move)
