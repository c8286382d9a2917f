"""Does not count the nodes that go."""

import solution
from formulas import size


def crossover(mother, father, most, rng):
    path, _ = rng.choice(list(solution.subtrees(mother).items()))
    room = most - size(mother)
    gifts = [each for each in solution.subtrees(father).values() if size(each) <= room]
    return solution.graft(mother, path, rng.choice(gifts))
