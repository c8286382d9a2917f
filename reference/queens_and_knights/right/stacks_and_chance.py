"""Explicit stacks, no visit to the root or to a solution, more pruning, and free ties by chance."""

import random
from functools import cache


def safe_columns(n, queens):
    for_row = lambda row: {q + s * (row - r) for r, q in enumerate(queens) for s in (-1, 0, 1)}  # noqa: E731
    return tuple(frozenset(range(n)) - for_row(row) for row in range(len(queens), n))


def walk(root, length, steps, visit):
    stack = [root]
    while stack:
        partial = stack.pop()
        if len(partial) == length:
            yield partial
            continue
        if partial != root:
            visit(partial)
        stack += [(*partial, step) for step in reversed(steps(partial))]


def all_queens(n, visit):
    def steps(queens):
        rows = safe_columns(n, queens)
        return random.sample(sorted(rows[0]), len(rows[0])) if all(rows) else []

    return walk((), n, steps, visit)


def by_freedom(n, queens):
    after = {c: safe_columns(n, (*queens, c)) for c in safe_columns(n, queens)[0]}
    return sorted(after.items(), key=lambda x: (-sum(map(len, x[1])), abs(2 * x[0] - n + 1), x[0]))


def ordered_columns(n, queens):
    alive = [(column, rows) for column, rows in by_freedom(n, queens) if all(rows)]
    random.shuffle(alive)
    return [column for column, rows in sorted(alive, key=lambda x: -sum(map(len, x[1])))]


def place_queens(n, visit):
    def steps(queens):
        return [c for c, _ in by_freedom(n, queens)] if all(safe_columns(n, queens)) else []

    return next(walk((), n, steps, visit), None)


@cache
def knight_moves(n, square):
    here = complex(*square)
    there = (here + leap * 1j**turn for leap in (2 + 1j, 1 + 2j) for turn in range(4))
    cells = {(round(z.real), round(z.imag)) for z in there}
    return frozenset(cell for cell in cells if min(cell) >= 0 and max(cell) < n)


def ordered_jumps(n, path):
    def key(square):
        far = square[0] ** 2 + square[1] ** 2
        return len(knight_moves(n, square).difference(path)), -far, random.random()

    return tuple(sorted(knight_moves(n, path[-1]).difference(path), key=key))


def closed_tour(n, visit):
    board = {(row, column) for row in range(n) for column in range(n)}

    def hopeful(path):
        left = board.difference(path)
        if not left:
            return path[0] in knight_moves(n, path[-1])
        usable = left | {path[0], path[-1]}
        ends = all(knight_moves(n, end) & left for end in (path[0], path[-1]))
        return ends and all(len(knight_moves(n, square) & usable) > 1 for square in left)

    def steps(path):
        return [square for square in ordered_jumps(n, path) if hopeful((*path, square))]

    return None if n < 6 or n % 2 else next(walk(((0, 0),), n * n, steps, visit), None)
