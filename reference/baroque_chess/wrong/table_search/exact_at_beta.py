"""Stores a result that equals beta as exact."""

import math

CAUSE = ("bound", "both sides are equal")


def table_search(game, state, depth):
    table = {}

    def search(here, left, alpha, beta):
        if not left or game.is_over(here):
            return game.value(here), None
        entry, first, last = (game.key(here), left), alpha, beta
        kind, value = table.get(entry, ("none", None))
        if (
            kind == "exact"
            or (kind == "low" and value >= beta)
            or (kind == "high" and value <= alpha)
        ):
            return value, None
        is_max, scored = game.max_to_move(here), []
        for child in game.successors(here):
            scored.append((found := search(child, left - 1, alpha, beta)[0], child))
            alpha, beta = (max(alpha, found), beta) if is_max else (alpha, min(beta, found))
            if alpha >= beta:
                break
        value, move = (max if is_max else min)(scored, key=lambda pair: pair[0])
        table[entry] = "high" if value <= first else "low" if value > last else "exact", value
        return value, move

    return search(state, depth, -math.inf, math.inf)
