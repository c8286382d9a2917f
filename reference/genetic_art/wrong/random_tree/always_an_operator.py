"""Has no plan for one node."""

import solution

LOSES = "corners"
CAUSE = ("at most 3", "out by one", "fixed number")


def random_tree(most, rng):
    return solution.random_tree(max(most, 2), rng)
