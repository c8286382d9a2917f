"""Offers to take nothing from a lost pile."""


def last_one_loses(pennies, most):
    return (pennies - 1) % (most + 1)
