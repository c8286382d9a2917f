"""Takes the wrong logarithm."""

import math

import solution
from formulas import LIMIT

CAUSE = "base 10"


def evaluate(tree, x, y, c):
    if not isinstance(tree, tuple):
        return float({"x": x, "y": y, "c": c}.get(tree, tree))
    value = (solution.OPERATIONS | {"log": lambda a: math.log10(abs(a) or 1)})[tree[0]](
        *(evaluate(branch, x, y, c) for branch in tree[1:])
    )
    return max(-LIMIT, min(LIMIT, value))
