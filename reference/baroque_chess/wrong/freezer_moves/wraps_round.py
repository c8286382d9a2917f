"""Steps by index."""

import itertools

import solution

CAUSE = "edge"


def line(square, direction):
    step = 8 * direction[0] + direction[1]
    return list(range(square + step, 64 if step > 0 else -1, step))


def slides(board, square, directions):
    lines = (line(square, direction) for direction in directions)
    return [end for each in lines for end in itertools.takewhile(lambda n: board[n] == ".", each)]


def freezer_moves(board, square):
    return {end: [] for end in slides(board, square, solution.AROUND)}
