"""Takes a result that equals beta for an upper bound too."""

import math

CAUSE = ("bound", "both sides are equal")


def alpha_beta(game, expand, key):
    table = {}

    def search(state, depth, alpha, beta):
        if depth == 0 or game.is_over(state):
            return (game.value(state), None)
        least, most = table.get((entry := (key(state), depth)), (-math.inf, math.inf))
        if least >= beta or most <= alpha or least == most:
            return (least if least >= beta else most, None)
        is_max, low, high = (game.max_to_move(state), alpha, beta)
        best, move = (-math.inf if is_max else math.inf, None)
        for child in expand(state):
            value, _ = search(child, depth - 1, low, high)
            if value > best if is_max else value < best:
                best, move = (value, child)
            low, high = (max(low, best), high) if is_max else (low, min(high, best))
            if low >= high:
                break
        table[entry] = (best if best > alpha else least, best if best <= beta else most)
        return (best, move)

    return lambda state, depth: search(state, depth, -math.inf, math.inf)


def table_search(game, state, depth):
    value, move = alpha_beta(game, game.successors, game.key)(state, depth)
    return (value, move)
