"""Looks at the moves before anything else."""

import solution

LOSES = "corners"
CAUSE = "over already"


def backed_up_value(game, state, depth, weights):
    best = max if game.max_to_move(state) else min
    moves = game.successors(state)
    return best(solution.backed_up_value(game, move, max(0, depth - 1), weights) for move in moves)
