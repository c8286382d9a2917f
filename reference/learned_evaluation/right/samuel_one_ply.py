"""Folds, and self-play that learns from its own look-ahead after every move."""

from functools import reduce
from itertools import accumulate
from math import fsum
from operator import mul


def evaluate(weights, features):
    return fsum(map(mul, weights, features))


def nudge(weights, features, target, step):
    rate = step * (target - evaluate(weights, features))
    return tuple(w + rate * x for w, x in zip(weights, features))


def fit(weights, examples, step, passes):
    return reduce(lambda w, example: nudge(w, *example, step), examples * passes, tuple(weights))


def backed_up_value(game, state, depth, weights):
    if depth and (moves := game.successors(state)):
        values = sorted(backed_up_value(game, move, depth - 1, weights) for move in moves)
        return values[-game.max_to_move(state)]
    return game.payoff(state) if game.is_over(state) else evaluate(weights, game.features(state))


def search_update(game, state, depth, weights, step):
    return fit(
        weights, [(game.features(state), backed_up_value(game, state, depth, weights))], step, 1
    )


def td_targets(estimates, payoff, decay):
    blends = accumulate(estimates[::-1], lambda g, v: v + decay * (g - v), initial=payoff)
    return tuple(blends)[:-1][::-1]


def td_update(weights, positions, payoff, decay, step):
    estimates = [evaluate(weights, each) for each in positions]
    errors = [g - v for g, v in zip(td_targets(estimates, payoff, decay), estimates)]
    return [w + step * evaluate(errors, [p[i] for p in positions]) for i, w in enumerate(weights)]


def self_play(game, weights, games, rng):
    for _ in range(games):
        state = game.new_game()
        while not game.is_over(state):
            moves = game.successors(state)
            scored = [(backed_up_value(game, m, 0, weights), rng.random(), m) for m in moves]
            value, _, best = (max if game.max_to_move(state) else min)(scored)
            weights = nudge(weights, game.features(state), value, 0.04)
            state = best if rng.random() > 0.1 else rng.choice(moves)
    return weights
