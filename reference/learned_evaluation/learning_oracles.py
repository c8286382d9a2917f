"""The right answers of the exact functions, and those that each known slip gives."""

import math
from typing import Any

from feature_trees import Vector


def evaluate(slip: str, weights: Vector, features: Vector) -> float:
    terms = [weight * feature for weight, feature in zip(weights, features)]
    total = sum({"last": terms[:-1], "first": terms[1:]}.get(slip, terms))
    wrong = {"mean": total / len(terms), "tanh": math.tanh(total), "clip": max(-1, min(1, total))}
    return wrong.get(slip, total)


def nudge(slip: str, weights: Vector, features: Vector, target: float, step: float) -> Vector:
    new, rate = list(weights), {"no step": 1, "twice": 2 * step, "same": 0}.get(slip, step)
    rate /= len(features) if slip == "normal" else 1
    estimate = evaluate(slip, weights, features)
    for place, feature in enumerate(features):
        error = target - (evaluate("", new, features) if slip == "stale" else estimate)
        error = {"away": -error, "target": target, "size": abs(error)}.get(slip, error)
        error = max(-1, min(1, error)) if slip == "kept in" else error
        change = rate * error * (1 if slip == "no feature" else feature)
        new[place] = change + (0 if slip == "change" else new[place])
    return new


def _together(
    slip: str, weights: Vector, examples: list[tuple[Vector, float]], step: float
) -> Vector:
    """Each example's nudge from the same weights, added up."""
    nudged = [nudge(slip, weights, features, target, step) for features, target in examples]
    return [old + sum(each[n] - old for each in nudged) for n, old in enumerate(weights)]


def _merged(examples: list[tuple[Vector, float]]) -> list[tuple[Vector, float]]:
    targets = {tuple(features): target for features, target in examples}
    return [(list(features), target) for features, target in targets.items()]


def fit(
    slip: str, weights: Vector, examples: list[tuple[Vector, float]], step: float, passes: int
) -> Vector:
    passes = {"one pass": 1, "fewer": max(0, passes - 1), "more": passes + 1}.get(slip, passes)
    if slip == "batch":
        for _ in range(passes):
            weights = _together("", weights, examples, step)
        return list(weights)
    if slip == "converged":
        for _ in range(passes):
            old, weights = weights, fit("", weights, examples, step, 1)
            if all(abs(a - b) < 1e-6 for a, b in zip(old, weights)):
                break
        return list(weights)
    wrong = {
        "merged": _merged(examples) * passes,
        "restarts": (examples * passes)[-1:],
        "by example": [each for each in examples for _ in range(passes)],
        "reversed": examples[::-1] * passes,
    }
    for features, target in wrong.get(slip, examples * passes):
        weights = nudge(slip, weights, features, target, step)
    return list(weights)


def _best_line(slip: str, game: dict[str, Any], depth: int, weights: Vector) -> tuple[float, str]:
    """The backed-up value, and the state that it comes from."""
    depth = {"deeper": depth + 1, "shallower": max(0, depth - 1), "to the end": 99}.get(slip, depth)

    def worth(state: Any, ply: int) -> tuple[float, str]:
        is_max = (game["max_starts"] or slip == "max starts") == (ply % 2 == 0)
        estimate = evaluate("", weights, game["features"][state])
        if state not in game["moves"]:
            is_misread = slip == "no payoff" or (slip == "horizon" and ply == depth)
            return estimate if is_misread else game["payoffs"][state], state
        if ply == depth:
            return -estimate if slip == "mover" and not is_max else estimate, state
        wrong = {"all max": True, "swapped": not is_max, "root side": game["max_starts"]}
        first = {"from 0": [(0, state)], "from 1": [(-1 if is_max else 1, state)]}.get(slip, [])
        options = first + [worth(child, ply + 1) for child in game["moves"][state]]
        ends = [n for n, (value, _) in enumerate(options) if (value if is_max else -value) >= 1]
        options = options[: ends[0] + 1] if slip == "stops at 1" and ends else options
        return (max if wrong.get(slip, is_max) else min)(options, key=lambda pair: pair[0])

    value, leaf = worth("A", 0)
    is_searched = slip == "window" and leaf != "A"
    return max(-1, min(1, value)) if is_searched else value, leaf


def backed_up_value(
    slip: str, game: dict[str, Any], state: Any, depth: int, weights: Vector
) -> float:
    return _best_line(slip, game, depth, weights)[0]


def search_update(
    slip: str, game: dict[str, Any], state: Any, depth: int, weights: Vector, step: float
) -> Vector:
    target, leaf = _best_line(slip, game, depth, weights)
    target *= -1 if slip == "for mover" and not game["max_starts"] else 1
    return nudge(slip, weights, game["features"][leaf if slip == "leaf" else state], target, step)


def td_targets(slip: str, estimates: Vector, payoff: float, decay: float) -> Vector:
    decay = {"exchanged": 1 - decay, "only payoff": 1, "one step": 0}.get(slip, decay)
    share, targets = 1 if slip == "whole" else 1 - decay, [payoff] * len(estimates)
    if slip == "last blended" and estimates:
        targets[-1] = share * estimates[-1] + decay * payoff
    for ply in range(len(estimates) - 2, -1, -1):
        later = payoff if slip == "payoff" else targets[ply + 1]
        blend = share * estimates[ply + (slip != "own")] + decay * later
        targets[ply] = -blend if slip == "alternates" else blend
    return targets[::-1] if slip == "backwards" else targets


def td_update(
    slip: str, weights: Vector, positions: list[Vector], payoff: float, decay: float, step: float
) -> Vector:
    estimates = [evaluate("", weights, features) for features in positions]
    examples = list(zip(positions, td_targets(slip, estimates, payoff, decay)))
    if slip.startswith("in turn"):
        return fit("reversed" * slip.endswith("backwards"), weights, examples, step, 1)
    wrong = {
        "only last": examples[-1:],
        "but last": examples[:-1],
        "merged": _merged(examples),
        "first alike": [examples[positions.index(features)] for features in positions],
    }
    examples = wrong.get(slip, examples)
    return _together(
        slip, weights, examples, step / (len(examples) if slip == "averaged" and examples else 1)
    )
