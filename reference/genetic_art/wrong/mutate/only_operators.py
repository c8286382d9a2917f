"""Never chooses a leaf."""

import solution
from formulas import BRANCHES, size

LOSES = "variety"
CAUSE = ("leaf is never", "filter")


def mutate(tree, most, rng):
    path, old = rng.choice(
        [part for part in solution.subtrees(tree).items() if not part[0] or size(part[1]) > 1]
    )
    room = most - size(tree)
    if room >= 2 and rng.random() < 0.5:
        operator = rng.choice([name for name, count in BRANCHES.items() if count == 2])
        return solution.graft(
            tree, path, (operator, old, solution.random_tree(min(room - 1, 3), rng))
        )
    return solution.graft(tree, path, solution.random_tree(min(room + size(old), 5), rng))
