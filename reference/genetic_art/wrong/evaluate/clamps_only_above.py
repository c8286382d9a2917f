"""Has no floor."""

import solution
from formulas import LIMIT

LOSES = "corners"
CAUSE = ("below -LIMIT", "lacks its guard")


def evaluate(tree, x, y, c):
    if not isinstance(tree, tuple):
        return float({"x": x, "y": y, "c": c}.get(tree, tree))
    value = solution.OPERATIONS[tree[0]](*(evaluate(branch, x, y, c) for branch in tree[1:]))
    return min(LIMIT, value)
