"""Takes a million for infinity."""

LOSES = "corners"
CAUSE = ("infinity", "ordinary size")


def alpha_beta(game, expand, key):
    table = {}

    def search(state, depth, alpha, beta):
        if depth == 0 or game.is_over(state):
            return (game.value(state), None)
        least, most = table.get((entry := (key(state), depth)), (-(10**6), 10**6))
        if least >= beta or most <= alpha or least == most:
            return (least if least >= beta else most, None)
        is_max, low, high = (game.max_to_move(state), alpha, beta)
        best, move = (-(10**6) if is_max else 10**6, None)
        for child in sorted(expand(state), key=game.value, reverse=is_max):
            value, _ = search(child, depth - 1, low, high)
            if value > best if is_max else value < best:
                best, move = (value, child)
            low, high = (max(low, best), high) if is_max else (low, min(high, best))
            if low >= high:
                break
        table[entry] = (best if best > alpha else least, best if best < beta else most)
        return (best, move)

    return lambda state, depth: search(state, depth, -(10**6), 10**6)


def table_search(game, state, depth):
    value, move = alpha_beta(game, game.successors, game.key)(state, depth)
    return (value, move)
