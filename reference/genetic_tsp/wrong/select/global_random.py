"""Uses the random module instead of rng."""

import random


def select(population, lengths, rng):
    return random.choices(population, [1 / each for each in lengths])[0]
