"""The most that the release offers: its list of strategies, which large games defeat.

It would do no better as ordered_alpha_beta, whose answer has the same checks.
"""

import itertools
from functools import cache

AT_MOST = {"alpha_beta": [], "move_within": []}


def worth_by_listing(game):
    @cache
    def strategies(state, depth):
        if depth == 0 or game.is_over(state):
            return [frozenset([state])]
        after = [strategies(child, depth - 1) for child in game.successors(state)]
        if game.max_to_move(state):
            return list(itertools.chain(*after))
        return [frozenset().union(*replies) for replies in itertools.product(*after)]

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
