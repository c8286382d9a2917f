"""Guards division with a tolerance."""

import solution
from formulas import LIMIT

LOSES = "corners"
CAUSE = ("near 0", "tolerance", "lacks its guard")


def evaluate(tree, x, y, c):
    if not isinstance(tree, tuple):
        return float({"x": x, "y": y, "c": c}.get(tree, tree))
    value = (solution.OPERATIONS | {"div": lambda a, b: a / b if abs(b) > 1e-6 else 0})[tree[0]](
        *(evaluate(branch, x, y, c) for branch in tree[1:])
    )
    return max(-LIMIT, min(LIMIT, value))
