"""Has only variables for leaves."""

import itertools

from formulas import BRANCHES, VARIABLES

LOSES = "variety"
CAUSE = "never a number"


def random_tree(most, rng):
    operators = [name for name, count in BRANCHES.items() if count < most]
    if not operators or rng.random() < 0.2:
        return rng.choice(VARIABLES)
    operator = rng.choice(operators)
    cuts = [0, *sorted(rng.sample(range(1, most - 1), BRANCHES[operator] - 1)), most - 1]
    return (operator, *(random_tree(end - start, rng) for start, end in itertools.pairwise(cuts)))
