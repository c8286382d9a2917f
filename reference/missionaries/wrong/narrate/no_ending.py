"""Leaves out the last line."""

import solution


def narrate(path):
    return solution.narrate(path)[:-1]
