"""Never breeds."""

import solution

LOSES = "quality"
CAUSE = "random search"


def evolve(distance, budget, most, rng):
    return min((solution.random_tree(most, rng) for _ in range(budget)), key=distance)
