"""Has no plan for one node."""

import itertools

import solution
from formulas import BRANCHES, VARIABLES

LOSES = "corners"
CAUSE = ("at most 3", "out by one", "special")


def random_tree(most, rng):
    if most < 3:
        return solution.random_tree(2, rng)
    operators = [name for name, count in BRANCHES.items() if count < most]
    if not operators or rng.random() < 0.2:
        return rng.choice([*VARIABLES, round(rng.uniform(-2, 2), 2)])
    operator = rng.choice(operators)
    cuts = [0, *sorted(rng.sample(range(1, most - 1), BRANCHES[operator] - 1)), most - 1]
    return (operator, *(random_tree(end - start, rng) for start, end in itertools.pairwise(cuts)))
