"""Gives every branch all the nodes that are left."""

import itertools

from formulas import BRANCHES, VARIABLES

CAUSE = "out by one"


def random_tree(most, rng):
    operators = [name for name, count in BRANCHES.items() if count < most]
    if not operators or rng.random() < 0.2:
        return rng.choice([*VARIABLES, round(rng.uniform(-2, 2), 2)])
    operator = rng.choice(operators)
    cuts = [0, *sorted(rng.sample(range(1, most - 1), BRANCHES[operator] - 1)), most - 1]
    return (
        operator,
        *(
            random_tree(min(most - 1, 3 + end - start), rng)
            for start, end in itertools.pairwise(cuts)
        ),
    )
