"""An iterator class for a generator, NumPy answers, and a search that undoes its moves in place."""

from collections import defaultdict

import numpy as np


def rotate(piece, turns):
    return np.roll(np.array(piece, dtype=object), turns)


def extensions(pieces, rows, cols, placed):
    faces = np.stack([np.roll(np.array(pieces), turns, axis=1) for turns in range(4)], axis=1)
    fits = np.ones((rows * cols, 4), dtype=bool)
    fits[[index for index, _ in placed]] = False
    if len(placed) >= cols:
        fits &= faces[:, :, 0] == faces[placed[-cols]][2]
    if len(placed) % cols:
        fits &= faces[:, :, 1] == faces[placed[-1]][3]
    return np.argwhere(fits)


class Goals:
    def __init__(self, problem):
        self.problem = problem
        self.branch = [iter([(problem.start, 0)])]

    def __iter__(self):
        return self

    def __next__(self):
        while self.branch:
            arc = next(self.branch[-1], None)
            if arc is None:
                self.branch.pop()
            elif self.problem.is_goal(arc[0]):
                return arc[0]
            else:
                self.branch.append(iter(sorted(self.problem.successors(arc[0]))))
        raise StopIteration


def backtrack(problem):
    return Goals(problem)


def fill(pieces, cols):
    by_corner = defaultdict(list)
    for index, piece in enumerate(pieces):
        for turns in range(4):
            north, west, south, east = rotate(piece, turns)
            for corner in ((north, west), (north, None), (None, west), (None, None)):
                by_corner[corner].append((index, turns, south, east))
    board, used = [], set()

    def place():
        if len(board) == len(pieces):
            yield np.array([entry[:2] for entry in board])
            return
        above = board[-cols][2] if len(board) >= cols else None
        left = board[-1][3] if len(board) % cols else None
        for entry in by_corner[above, left]:
            if entry[0] not in used:
                used.add(entry[0])
                board.append(entry)
                yield from place()
                used.remove(board.pop()[0])

    return place()


def solve(pieces, rows, cols):
    return next(fill(pieces, cols), None)


def count_solutions(pieces, rows, cols):
    return np.int64(sum(1 for _ in fill(pieces, cols)))
