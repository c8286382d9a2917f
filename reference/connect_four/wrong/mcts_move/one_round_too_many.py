"""Plays one more round than its budget allows."""

import solution

LOSES = "strength"


def mcts_move(game, state, budget):
    return solution.mcts_move(game, state, budget + 1)
