"""NumPy boards, handed down the recursion, and a tour that prefers the far side in free ties."""

import numpy as np


def strike(board, row, column):
    rows, columns = np.indices(board.shape)
    return board & (rows != row) & (columns != column) & (abs(rows - row) != abs(columns - column))


def board_of(n, queens):
    board = np.ones((n, n), bool)
    for row, column in enumerate(queens):
        board = strike(board, row, column)
    return board


def safe_columns(n, queens):
    return [np.flatnonzero(row) for row in board_of(n, queens)[len(queens) :]]


def options(board, row):
    after = [(column, strike(board, row, column)) for column in np.flatnonzero(board[row])]
    alive = [(column, b) for column, b in after if b[row + 1 :].any(axis=1).all()]
    return sorted(alive, key=lambda x: (-int(x[1].sum()), abs(2 * x[0] + 1 - len(board))))


def ordered_columns(n, queens):
    return np.array([column for column, _ in options(board_of(n, queens), len(queens))])


def solutions(board, queens, visit):
    visit(np.array(queens))
    if len(queens) == len(board):
        yield np.array(queens)
        return
    for column, after in options(board, len(queens)):
        yield from solutions(after, [*queens, column], visit)


def all_queens(n, visit):
    return {tuple(each) for each in solutions(board_of(n, []), [], visit)}


def place_queens(n, visit):
    return next(solutions(board_of(n, []), [], visit), None)


LEAPS = [(a, b) for a in (2, 1, -1, -2) for b in (2, 1, -1, -2) if abs(a) != abs(b)]


def knight_moves(n, square):
    for a, b in LEAPS:
        if square[0] + a in range(n) and square[1] + b in range(n):
            yield [square[0] + a, square[1] + b]


def ordered_jumps(n, path):
    free = np.ones((n, n), int)
    free[tuple(np.transpose(path))] = 0
    jumps = [s for s in knight_moves(n, path[-1]) if free[tuple(s)]]
    return sorted(
        jumps, key=lambda s: (sum(free[tuple(t)] for t in knight_moves(n, s)), -np.dot(s, s))
    )


def closed_tour(n, visit):
    def extend(path):
        visit(path)
        if len(path) == n * n:
            return path
        for square in ordered_jumps(n, path):
            # The first move uses one way home, so the other must be the last square, and only that.
            wrong_time = len(path) > 1 and (square in ([1, 2], [2, 1])) != (len(path) == n * n - 1)
            if not wrong_time and (tour := extend([*path, square])):
                return tour
        return None

    return extend([[0, 0]]) if n % 2 == 0 and n > 4 else None
