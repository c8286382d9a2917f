"""The checks must paint pictures, so their arithmetic can be pasted. Nothing there makes a tree."""

import numpy as np
from formulas import LIMIT

AT_MOST = {
    "evaluate": ["answer", "corners"],
    "random_tree": [],
    "mutate": [],
    "crossover": [],
    "evolve": [],
}
ARRAYS = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": lambda a, b: np.where(b == 0, 0, np.divide(a, b)),
    "sin": np.sin,
    "exp": np.exp,
    "log": lambda a: np.log(np.where(a == 0, 1, abs(a))),
    "sqrt": lambda a: np.sqrt(abs(a)),
    "if": lambda a, b, c: np.where(a > 0, b, c),
}


def evaluate(tree, x, y, c):
    if isinstance(tree, tuple):
        return float(
            np.clip(ARRAYS[tree[0]](*(evaluate(b, x, y, c) for b in tree[1:])), -LIMIT, LIMIT)
        )
    return {"x": x, "y": y, "c": c}.get(tree, tree)


def random_tree(most, rng):
    return "x"


def mutate(tree, most, rng):
    return tree


def crossover(mother, father, most, rng):
    return mother


def evolve(distance, budget, most, rng):
    return "x"
