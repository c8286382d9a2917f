"""Takes the second branch at 0."""

import solution
from formulas import LIMIT

CAUSE = ("exactly 0", "both sides are equal")


def evaluate(tree, x, y, c):
    if not isinstance(tree, tuple):
        return float({"x": x, "y": y, "c": c}.get(tree, tree))
    value = (solution.OPERATIONS | {"if": lambda a, b, c: b if a >= 0 else c})[tree[0]](
        *(evaluate(branch, x, y, c) for branch in tree[1:])
    )
    return max(-LIMIT, min(LIMIT, value))
