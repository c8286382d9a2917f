"""Grafts on nothing but leaves."""

import solution
from formulas import size

LOSES = "variety"
CAUSE = "Only leaves"


def crossover(mother, father, most, rng):
    path, old = rng.choice(list(solution.subtrees(mother).items()))
    room = most - size(mother) + size(old)
    gifts = [each for each in solution.subtrees(father).values() if size(each) == min(1, room)]
    return solution.graft(mother, path, rng.choice(gifts))
