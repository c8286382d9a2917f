"""Never takes the whole father, even where there is nothing else."""

import solution
from formulas import size

LOSES = "corners"
CAUSE = ("single leaf", "at most 3")


def crossover(mother, father, most, rng):
    path, old = rng.choice(list(solution.subtrees(mother).items()))
    room = most - size(mother) + size(old)
    gifts = [each for each in list(solution.subtrees(father).values())[1:] if size(each) <= room]
    return solution.graft(mother, path, rng.choice(gifts))
