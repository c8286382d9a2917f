"""Throws the tree away."""

import solution

LOSES = "variety"


def mutate(tree, most, rng):
    return solution.random_tree(most, rng)
