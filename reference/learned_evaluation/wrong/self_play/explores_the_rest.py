"""Explores among the moves other than the best, and there may be none."""

import solution

LOSES = "corners"


def self_play(game, weights, games, rng):
    for _ in range(games):
        state, positions = game.new_game(), []
        while not game.is_over(state):
            positions.append(game.features(state))
            rng.shuffle(moves := game.successors(state))
            values = [solution.backed_up_value(game, move, 0, weights) for move in moves]
            best = max(values) if game.max_to_move(state) else min(values)
            state = moves.pop(values.index(best))
            if rng.random() < solution.EXPLORATION:
                state = rng.choice(moves)
        weights = solution.td_update(
            weights, positions, game.payoff(state), solution.DECAY, solution.STEP
        )
    return list(weights)
