"""Returns one parent or the other, a little changed."""

import solution


def crossover(a, b, rng):
    return solution.mutate(rng.choice([a, b]), rng)
