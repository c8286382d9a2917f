"""An evaluation that is learned."""

from random import Random
from typing import Any

from feature_trees import Vector

### BEGIN SOLUTION
STEP, DECAY, EXPLORATION = 0.02, 0.6, 0.1


### END SOLUTION
def evaluate(weights: Vector, features: Vector) -> float:
    """Return the estimate, for Max, of a position with these features."""
    ### BEGIN SOLUTION
    return sum(weight * feature for weight, feature in zip(weights, features))
    ### END SOLUTION


def nudge(weights: Vector, features: Vector, target: float, step: float) -> Vector:
    """Return new weights, whose estimate of this position has moved towards the target."""
    ### BEGIN SOLUTION
    error = target - evaluate(weights, features)
    return [weight + step * error * feature for weight, feature in zip(weights, features)]
    ### END SOLUTION


def fit(weights: Vector, examples: list[tuple[Vector, float]], step: float, passes: int) -> Vector:
    """Return the weights after so many passes of nudges, over the (features, target) in order."""
    ### BEGIN SOLUTION
    for _ in range(passes):
        for features, target in examples:
            weights = nudge(weights, features, target, step)
    return list(weights)
    ### END SOLUTION


def backed_up_value(game: Any, state: Any, depth: int, weights: Vector) -> float:
    """Return the minimax value at this depth, with the weights' estimates at the horizon."""
    ### BEGIN SOLUTION
    if game.is_over(state):
        return float(game.payoff(state))
    if depth == 0:
        return evaluate(weights, game.features(state))
    best = max if game.max_to_move(state) else min
    return best(backed_up_value(game, each, depth - 1, weights) for each in game.successors(state))
    ### END SOLUTION


def search_update(game: Any, state: Any, depth: int, weights: Vector, step: float) -> Vector:
    """Return the weights after a nudge of this state towards its backed-up value."""
    ### BEGIN SOLUTION
    return nudge(weights, game.features(state), backed_up_value(game, state, depth, weights), step)
    ### END SOLUTION


def td_targets(estimates: Vector, payoff: float, decay: float) -> Vector:
    """Return a target for each position of one game, from the first to the last."""
    ### BEGIN SOLUTION
    targets, target = [], payoff
    for estimate in reversed(estimates):
        targets.append(target)
        target = (1 - decay) * estimate + decay * target
    return targets[::-1]
    ### END SOLUTION


def td_update(
    weights: Vector, positions: list[Vector], payoff: float, decay: float, step: float
) -> Vector:
    """Return the weights after one game, whose positions' features are listed in order."""
    ### BEGIN SOLUTION
    estimates = [evaluate(weights, features) for features in positions]
    for features, estimate, target in zip(
        positions, estimates, td_targets(estimates, payoff, decay)
    ):
        weights = [weight + step * (target - estimate) * x for weight, x in zip(weights, features)]
    return list(weights)
    ### END SOLUTION


def self_play(game: Any, weights: Vector, games: int, rng: Random) -> Vector:
    """Return the weights that are learned from these, in at most so many games."""
    ### BEGIN SOLUTION
    for _ in range(games):
        state, positions = game.new_game(), []
        while not game.is_over(state):
            positions.append(game.features(state))
            rng.shuffle(moves := game.successors(state))
            values = [backed_up_value(game, move, 0, weights) for move in moves]
            best = max(values) if game.max_to_move(state) else min(values)
            state = moves[0 if rng.random() < EXPLORATION else values.index(best)]
        weights = td_update(weights, positions, game.payoff(state), DECAY, STEP)
    return list(weights)
    ### END SOLUTION
