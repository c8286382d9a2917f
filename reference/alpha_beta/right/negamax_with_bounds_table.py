"""Negamax with a table of bounds, chance among equals, and deepening that remembers its values."""

import math
import random
from functools import cache


def negamax(game, state, depth, alpha, beta, moves, table):
    sign = 1 if game.max_to_move(state) else -1
    if depth <= 0 or game.is_over(state):
        return sign * game.value(state), None
    low, high = table.get((state, depth), (-math.inf, math.inf))
    if low >= beta or low == high:
        return low, None
    if high <= alpha:
        return high, None
    best, move = -math.inf, None
    for child in moves(game, state):
        score = -negamax(game, child, depth - 1, -beta, -max(alpha, best), moves, table)[0]
        if score > best:
            best, move = score, child
        if best >= beta:
            break
    table[state, depth] = (best if best > alpha else low, best if best < beta else high)
    return best, move


def alpha_beta(game, state, depth, moves=lambda game, state: game.successors(state)):
    score, move = negamax(game, state, depth, -math.inf, math.inf, moves, {})
    return score if game.max_to_move(state) else -score, move


def order_moves(game, state):
    sign = -1 if game.max_to_move(state) else 1
    return tuple(
        sorted(game.successors(state), key=lambda c: (sign * game.value(c), random.random()))
    )


def ordered_alpha_beta(game, state, depth):
    for shallower in range(depth if depth < 6 else 0):
        print(shallower, alpha_beta(game, state, shallower, order_moves))
    return alpha_beta(game, state, depth, order_moves)


def minimal_leaves(branching, depth):
    if depth == 0:
        return 1
    return minimal_leaves(branching, depth - 1) + (branching - 1) * branching ** ((depth - 1) // 2)


class Metered:
    def __init__(self, game, budget):
        self.max_to_move, self.is_over = game.max_to_move, game.is_over
        self.successors = cache(game.successors)
        tickets = iter(range(budget))

        @cache
        def value(state):
            if next(tickets, None) is None:
                raise TimeoutError
            return game.value(state)

        self.value = value


def move_within(game, state, budget):
    metered, move = Metered(game, budget), random.choice(game.successors(state))
    try:
        for depth in range(1, 101):
            move = alpha_beta(metered, state, depth, order_moves)[1]
    except TimeoutError:
        pass
    return move
