"""Plays the game in which the last penny wins."""


def last_one_loses(pennies, most):
    return pennies % (most + 1) or None
