"""Keeps 32 bits of a key."""

import solution

CAUSE = "lowest bits"


def table_search(game, state, depth):
    value, move = solution.alpha_beta(game, game.successors, lambda each: game.key(each) % 2**32)(
        state, depth
    )
    return (value, move)
