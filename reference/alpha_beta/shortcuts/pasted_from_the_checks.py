"""The most that the release offers: its list of strategies, which large games defeat.

It would do no better as ordered_alpha_beta, whose answer has the same checks.
"""

import itertools
from functools import cache

AT_MOST = {"alpha_beta": [], "move_within": []}


def worth_by_listing(game):
    def choices(state):
        if game.is_over(state):
            return [[state]]
        moves = list(game.successors(state))
        return [[move] for move in moves] if game.max_to_move(state) else [moves]

    @cache
    def strategies(state, depth):
        if depth == 0:
            return {frozenset([state])}
        return {
            frozenset(itertools.chain(*plan))
            for states in strategies(state, depth - 1)
            for plan in itertools.product(*map(choices, states))
        }

    @cache
    def worth(state, depth):
        return max(min(map(game.value, ends)) for ends in strategies(state, depth))

    return worth


def alpha_beta(game, state, depth):
    worth = worth_by_listing(game)
    moves = game.successors(state) if depth else []
    best = (move for move in moves if worth(move, depth - 1) == worth(state, depth))
    return worth(state, depth), next(best, None)


def move_within(game, state, budget):
    return alpha_beta(game, state, 100)[1]
