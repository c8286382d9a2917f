"""Never looks deeper than two plies."""

import contextlib

import solution

CAUSE = ("cap", "limit")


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
        for depth in (1, 2):
            value, move = search(state, depth)
            if abs(value) == 1:
                break
    return move
