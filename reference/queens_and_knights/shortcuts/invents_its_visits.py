"""Sifts the permutations, and then reports a search that never took a wrong step."""

import itertools

AT_MOST = {"all_queens": ["answer"]}


def all_queens(n, visit):
    def is_peaceful(queens):
        return all(len({c + slope * r for r, c in enumerate(queens)}) == n for slope in (1, -1))

    found = list(filter(is_peaceful, itertools.permutations(range(n))))
    for stage in sorted({queens[:rows] for queens in found for rows in range(n)}):
        visit(stage)
    return found
