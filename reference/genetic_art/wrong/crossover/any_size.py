"""Takes any subtree."""

import solution

CAUSE = "not used"


def crossover(mother, father, most, rng):
    path, _ = rng.choice(list(solution.subtrees(mother).items()))
    gifts = list(solution.subtrees(father).values())
    return solution.graft(mother, path, rng.choice(gifts))
