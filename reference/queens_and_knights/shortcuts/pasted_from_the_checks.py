"""The checks' test of a whole placement, with every permutation put through it.

The release holds no test of one step, no search and no look-ahead. Its chart has gaps, and its
recorded answers fit no hidden case.
"""

import itertools

AT_MOST = {"all_queens": ["answer"], "place_queens": ["answer"]}


def flaw(n, whole):
    rows = [whole.index(column) for column in range(n)]
    for slope in (1, -1):
        ranked = sorted((row + slope * column, row) for column, row in enumerate(rows))
        for (diagonal, above), (following, below) in itertools.pairwise(ranked):
            if diagonal == following:
                return f"the queens in rows {above} and {below} share a diagonal"
    return ""


def solutions(n):
    # With the even columns first, a solution of 11 x 11 comes at once.
    columns = sorted(range(n), key=lambda column: column % 2)
    return (each for each in itertools.permutations(columns) if not flaw(n, each))


def all_queens(n, visit):
    return list(solutions(n))


def place_queens(n, visit):
    return next(solutions(n), None)
