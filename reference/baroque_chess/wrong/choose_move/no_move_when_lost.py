"""Opens with a window that no lost move gets into."""

import contextlib

import solution
from baroque_boards import LAST_PLY

CAUSE = ("two branches", "special")


def choose_move(game, state, budget):
    known = {}

    def expand(each):
        if each not in known:
            if len(known) == budget:
                raise TimeoutError
            known[each] = game.successors(each)
        return known[each]

    search, move = (solution.alpha_beta(game, expand, lambda each: each), None)
    with contextlib.suppress(TimeoutError):
        for depth in range(1, LAST_PLY):
            value, move = search(state, depth)
            if abs(value) == 1:
                break
    return None if value == (-1 if game.max_to_move(state) else 1) else move
