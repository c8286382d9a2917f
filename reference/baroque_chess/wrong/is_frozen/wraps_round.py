"""Steps by index."""

import solution

CAUSE = "edges"


def line(square, direction):
    step = 8 * direction[0] + direction[1]
    return list(range(square + step, 64 if step > 0 else -1, step))


def neighbours(square):
    return [near for direction in solution.AROUND for near in line(square, direction)[:1]]


def is_frozen(board, square):
    freezing = solution.enemies(board, square, "FI" if board[square] in "Ff" else "F")
    return any(board[near] in freezing for near in neighbours(square))
