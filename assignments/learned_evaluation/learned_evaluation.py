"""An evaluation that is learned."""

from random import Random
from typing import Any

from feature_trees import Vector


def evaluate(weights: Vector, features: Vector) -> float:
    """Return the estimate, for Max, of a position with these features."""
    raise NotImplementedError


def nudge(weights: Vector, features: Vector, target: float, step: float) -> Vector:
    """Return new weights, whose estimate of this position has moved towards the target."""
    raise NotImplementedError


def fit(weights: Vector, examples: list[tuple[Vector, float]], step: float, passes: int) -> Vector:
    """Return the weights after so many passes of nudges, over the (features, target) in order."""
    raise NotImplementedError


def backed_up_value(game: Any, state: Any, depth: int, weights: Vector) -> float:
    """Return the minimax value at this depth, with the weights' estimates at the horizon."""
    raise NotImplementedError


def search_update(game: Any, state: Any, depth: int, weights: Vector, step: float) -> Vector:
    """Return the weights after a nudge of this state towards its backed-up value."""
    raise NotImplementedError


def td_targets(estimates: Vector, payoff: float, decay: float) -> Vector:
    """Return a target for each position of one game, from the first to the last."""
    raise NotImplementedError


def td_update(
    weights: Vector, positions: list[Vector], payoff: float, decay: float, step: float
) -> Vector:
    """Return the weights after one game, whose positions' features are listed in order."""
    raise NotImplementedError


def self_play(game: Any, weights: Vector, games: int, rng: Random) -> Vector:
    """Return the weights that are learned from these, in at most so many games."""
    raise NotImplementedError
