"""The given player's sum is an estimate. Nothing in the release learns."""

from operator import mul

AT_MOST = {"evaluate": ["answer"], "nudge": [], "td_update": [], "self_play": ["answer", "budget"]}


def evaluate(weights, features):
    return sum(map(mul, weights, features))


def nudge(weights, features, target, step):
    return weights


def td_update(weights, positions, payoff, decay, step):
    return weights


def self_play(game, weights, games, rng):
    return weights
