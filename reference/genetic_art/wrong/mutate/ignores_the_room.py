"""Grafts five nodes whatever is left."""

import solution
from formulas import BRANCHES, size


def mutate(tree, most, rng):
    path, old = rng.choice(list(solution.subtrees(tree).items()))
    room = most - size(tree)
    if room >= 2 and rng.random() < 0.5:
        operator = rng.choice([name for name, count in BRANCHES.items() if count == 2])
        return solution.graft(
            tree, path, (operator, old, solution.random_tree(min(room - 1, 3), rng))
        )
    return solution.graft(tree, path, solution.random_tree(5, rng))
