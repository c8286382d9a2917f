"""Lists every full layout, and only then tests them."""

import itertools

import solution

LOSES = "effort"


def candidates(pieces, cols):
    faces = [[solution.rotate(piece, turns) for turns in range(4)] for piece in pieces]
    orders = itertools.permutations(range(len(pieces)))
    turnings = itertools.product(range(4), repeat=len(pieces))
    for order, turns in list(itertools.product(orders, turnings)):
        board = [faces[index][turn] for index, turn in zip(order, turns)]
        if all(
            (i < cols or board[i - cols][2] == face[0])
            and (i % cols == 0 or board[i - 1][3] == face[1])
            for i, face in enumerate(board)
        ):
            yield tuple(zip(order, turns))


def solve(pieces, rows, cols):
    return next(candidates(pieces, cols), None)
