"""Keeps one table from game to game."""

import solution

TABLE = {}


def minimax(game, state, depth):
    if (state, depth) not in TABLE:
        TABLE[state, depth] = solution.minimax(game, state, depth)
    return TABLE[state, depth]
