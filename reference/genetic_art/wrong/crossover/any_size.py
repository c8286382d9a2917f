"""Takes any subtree."""

import solution

CAUSE = "not used"


def crossover(mother, father, most, rng):
    path, _ = rng.choice(list(solution.subtrees(mother).items()))
    gifts = [each for each in solution.subtrees(father).values()]
    return solution.graft(mother, path, rng.choice(gifts))
