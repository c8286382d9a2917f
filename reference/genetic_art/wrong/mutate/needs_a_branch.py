"""Never chooses the root, even where there is nothing else."""

import solution
from formulas import BRANCHES, size

LOSES = "corners"
CAUSE = ("single leaf", "at most 3")


def mutate(tree, most, rng):
    path, old = rng.choice(list(solution.subtrees(tree).items())[1:])
    room = most - size(tree)
    if room >= 2 and rng.random() < 0.5:
        operator = rng.choice([name for name, count in BRANCHES.items() if count == 2])
        return solution.graft(
            tree, path, (operator, old, solution.random_tree(min(room - 1, 3), rng))
        )
    return solution.graft(tree, path, solution.random_tree(min(room + size(old), 5), rng))
