"""Whole pictures at once, the targets, and the distance between two pictures."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from formulas import LIMIT, Tree

Array = np.ndarray[Any, Any]

MEASURED = 6  # points along each side
_TERMS = {"x": 0.7, "y": 0.7, "c": 0.6, "xy": 1, "xc": 0.9, "yc": 0.9}
_ARRAYS: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": lambda a, b: np.where(b == 0, 0, a / b),
    "sin": np.sin,
    "exp": np.exp,
    "log": lambda a: np.log(np.where(a == 0, 1, abs(a))),
    "sqrt": lambda a: np.sqrt(abs(a)),
    "if": lambda a, b, c: np.asarray(np.where(a > 0, b, c)),
}


@lru_cache(20_000)
def _small(tree: Tree) -> Array:
    return _layer(tree, MEASURED, _small)


@lru_cache
def _grid(side: int) -> dict[str, Array]:
    along = np.linspace(-1, 1, side)
    y, x, c = np.meshgrid(-along, along, [-1.0, 0.0, 1.0], indexing="ij")
    return {"x": x, "y": y, "c": c}


def _layer(tree: Tree, side: int, below: Callable[[Tree], Array]) -> Array:
    if isinstance(tree, tuple):
        clamped: Array = np.maximum(_ARRAYS[tree[0]](*map(below, tree[1:])), -LIMIT)
        clamped[clamped > LIMIT] = LIMIT
        return clamped
    return _grid(side)[tree] if isinstance(tree, str) else np.full((side, side, 3), float(tree))


def shades(tree: Tree, side: int = MEASURED) -> Array:
    """Rows of (red, green, blue), each from 0 to 1."""

    def below(branch: Tree) -> Array:
        return _layer(branch, side, below)

    with np.errstate(all="ignore"):
        values = _small(tree) if side == MEASURED else below(tree)
    return np.asarray((1 + np.tanh(values)) / 2)


def target_of(seed: int, side: int = MEASURED) -> Array:
    """The shades of six simple terms. It is no tree, which would be an answer to paste."""
    rng, values = Random(seed), np.zeros((side, side, 3))
    for term, strength in _TERMS.items():
        factor = round(rng.choice([-1, 1]) * rng.uniform(0.8, 1.3) * strength, 2)
        values += factor * np.prod([_grid(side)[variable] for variable in term], axis=0)
    return np.asarray((1 + np.tanh(values)) / 2)


def distance_to(wanted: Array) -> Callable[[Tree], float]:
    """The sum of squared differences in shade, where the best plain grey has 1."""
    grey = ((wanted - wanted.mean()) ** 2).sum()

    def distance(tree: Tree) -> float:
        difference = (shades(tree) - wanted).ravel()
        return float(difference @ difference / grey)

    return distance
