"""Checks the budget too late."""

import contextlib

import solution
from baroque_boards import LAST_PLY

LOSES = "budget"
CAUSE = "too late"


def choose_move(game, state, budget):
    known = {}

    def expand(each):
        if each not in known:
            if len(known) > budget:
                raise TimeoutError
            known[each] = game.successors(each)
        return known[each]

    search, move = (solution.alpha_beta(game, expand, lambda each: each), None)
    with contextlib.suppress(TimeoutError):
        for depth in range(1, LAST_PLY):
            value, move = search(state, depth)
            if abs(value) == 1:
                break
    return move
