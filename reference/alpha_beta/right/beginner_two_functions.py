"""The textbook's pair of functions, which fail soft and do not prune on equality, and a global."""

import math

calls_left = None


def children_of(game, state, ordered):
    if ordered:
        return order_moves(game, state)
    return game.successors(state)


def leaf_value(game, state):
    global calls_left
    if calls_left is not None:
        calls_left = calls_left - 1
        if calls_left < 0:
            return 0
    return game.value(state)


def max_value(game, state, depth, alpha, beta, ordered):
    if len(game.successors(state)) == 0 or depth == 0:
        return [leaf_value(game, state), None]
    best = [-math.inf, None]
    for child in children_of(game, state, ordered):
        value = min_value(game, child, depth - 1, alpha, beta, ordered)[0]
        if value > best[0]:
            best = [value, child]
        if value > beta:
            return best
        alpha = max(alpha, value)
    return best


def min_value(game, state, depth, alpha, beta, ordered):
    if len(game.successors(state)) == 0 or depth == 0:
        return [leaf_value(game, state), None]
    best = [math.inf, None]
    for child in children_of(game, state, ordered):
        value = max_value(game, child, depth - 1, alpha, beta, ordered)[0]
        if value < best[0]:
            best = [value, child]
        if value < alpha:
            return best
        beta = min(beta, value)
    return best


def alpha_beta(game, state, depth, ordered=False):
    if game.max_to_move(state):
        return max_value(game, state, depth, -math.inf, math.inf, ordered)
    return min_value(game, state, depth, -math.inf, math.inf, ordered)


def order_moves(game, state):
    pairs = []
    for child in game.successors(state):
        pairs.append((leaf_value(game, child), child))
    pairs.sort()
    if game.max_to_move(state):
        pairs.reverse()
    return [pair[1] for pair in pairs]


def ordered_alpha_beta(game, state, depth):
    return alpha_beta(game, state, depth, True)


def minimal_leaves(branching, depth):
    return math.pow(branching, math.ceil(depth / 2)) + math.pow(branching, depth // 2) - 1


def move_within(game, state, budget):
    global calls_left
    calls_left = budget
    move = game.successors(state)[-1]
    depth = 1
    while calls_left > 0:
        result = ordered_alpha_beta(game, state, depth)
        if calls_left >= 0:
            move = result[1]
        depth = depth + 1
    calls_left = None
    return move
