"""Returns only the states after each crossing."""

import solution


def solve(*rules):
    path = solution.solve(*rules)
    return path and path[1:]
