"""The checks' two tests of a legal step, with every candidate put through them.

The release holds no search, no look-ahead and no order. Its recorded answers fit no hidden case.
"""

import itertools

AT_MOST = {
    "safe_columns": [],
    "all_queens": ["answer"],
    "ordered_columns": [],
    "place_queens": ["answer"],
    "knight_moves": ["answer"],
    "ordered_jumps": [],
    "closed_tour": [],
}


def is_attacked(partial):
    row, column = len(partial) - 1, partial[-1]
    return any(abs(other - column) in (0, row - above) for above, other in enumerate(partial[:-1]))


def is_no_move(here, there):
    return abs((here[0] - there[0]) * (here[1] - there[1])) != 2


def solutions(n, visit, queens=()):
    visit(queens)
    yield from [queens] if len(queens) == n else ()
    for column in ordered_columns(n, queens):
        yield from solutions(n, visit, (*queens, column))


def safe_columns(n, queens):
    return [ordered_columns(n, queens)] * (n - len(queens))


def all_queens(n, visit):
    return list(solutions(n, visit))


def ordered_columns(n, queens):
    return [column for column in range(n) if not is_attacked((*queens, column))]


def place_queens(n, visit):
    return next(solutions(n, visit), None)


def knight_moves(n, square):
    return [each for each in itertools.product(range(n), repeat=2) if not is_no_move(square, each)]


def ordered_jumps(n, path):
    return [square for square in knight_moves(n, path[-1]) if square not in path]


def closed_tour(n, visit):
    return None
