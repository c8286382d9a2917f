"""Arrays, negamax with pruning, and eligibility traces in place of targets."""

import numpy as np


def evaluate(weights, features):
    return np.dot(weights, features)


def nudge(weights, features, target, step):
    return np.add(weights, step * (target - evaluate(weights, features)) * np.array(features))


def fit(weights, examples, step, passes):
    weights = np.array(weights, float)
    for _ in range(passes):
        for features, target in examples:
            weights = nudge(weights, features, target, step)
    return weights


def backed_up_value(game, state, depth, weights):
    def negamax(here, left, alpha, beta, sign):
        if game.is_over(here):
            return sign * game.payoff(here)
        if not left:
            return sign * evaluate(weights, game.features(here))
        for child in game.successors(here):
            if (alpha := max(alpha, -negamax(child, left - 1, -beta, -alpha, -sign))) >= beta:
                break
        return alpha

    sign = 1 if game.max_to_move(state) else -1
    return sign * negamax(state, depth, -np.inf, np.inf, sign)


def search_update(game, state, depth, weights, step):
    return nudge(weights, game.features(state), backed_up_value(game, state, depth, weights), step)


def td_targets(estimates, payoff, decay):
    surprises = np.diff([*estimates, payoff])
    ahead = (surprises[t:] @ decay ** np.arange(len(surprises) - t) for t in range(len(surprises)))
    return np.add(estimates, list(ahead))


def td_update(weights, positions, payoff, decay, step):
    new, trace = np.array(weights, float), np.zeros(len(weights))
    surprises = np.diff([*(evaluate(weights, each) for each in positions), payoff])
    for features, surprise in zip(positions, surprises):
        trace = decay * trace + features
        new += step * surprise * trace
    return new


def self_play(game, weights, games, rng):
    for played in range(games):
        line = [game.new_game()]
        while not game.is_over(state := line[-1]):
            moves, sign = game.successors(state), 1 if game.max_to_move(state) else -1
            values = sign * np.array([game.features(move) for move in moves]) @ weights
            values += [9 * game.is_over(move) + rng.gauss(0, 0.05) for move in moves]
            line.append(moves[values.argmax()])
        step = 0.03 - 0.02 * played / games
        weights = td_update(
            weights, list(map(game.features, line[:-1])), game.payoff(state), 0.5, step
        )
    return weights
