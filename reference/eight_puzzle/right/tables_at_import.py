"""Pattern databases built on loading, NumPy's numbers, generators, and random tie-breaks."""

import heapq
import random
from collections import deque

import numpy as np


def _places(board):
    """The row and the column of each tile, the blank first."""
    return np.array(np.divmod(np.argsort(board), round(len(board) ** 0.5)))


def moves(board):
    places = _places(board)
    for tile in np.flatnonzero(np.abs(places - places[:, :1]).sum(axis=0) == 1):
        yield np.array([{0: tile, tile: 0}.get(each, each) for each in board])


def is_solvable(board, goal):
    sign = np.linalg.det(np.eye(len(board))[list(board)] @ np.eye(len(goal))[list(goal)])
    return (sign < 0) == (_places(board) - _places(goal))[:, 0].sum() % 2


def misplaced(board, goal):
    return (_places(board) != _places(goal))[:, 1:].any(axis=0).sum()


def manhattan(board, goal):
    return np.abs(_places(board) - _places(goal))[:, 1:].sum(dtype=float)


def _database(tiles):
    """The moves that these tiles need, if the others were not there."""
    home = tuple(tile - 1 for tile in tiles)
    table, frontier = {home: 0}, deque([home])
    while frontier:
        squares = frontier.popleft()
        for i, a in enumerate(squares):
            for b in set(range(9)) - set(squares):
                moved = (*squares[:i], b, *squares[i + 1 :])
                if abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1 and moved not in table:
                    table[moved] = table[squares] + 1
                    frontier.append(moved)
    return table


FIRST, SECOND = _database((1, 2, 3, 4)), _database((5, 6, 7, 8))


def strong_heuristic(board):
    squares = tuple(map(board.index, range(1, 9)))
    return FIRST[squares[:4]] + SECOND[squares[4:]]


def a_star(problem, h):
    frontier, best = [(0, 0, 0, deque([problem.start]))], {}
    while frontier:
        _, _, g, path = heapq.heappop(frontier)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in best or g < best[path[-1]]:
            best[path[-1]] = g
            for child, cost in problem.successors(path[-1]):
                f = g + cost + h(child)
                heapq.heappush(frontier, (f, random.random(), g + cost, deque([*path, child])))
    return None


def ida_star(problem, h):
    """Children in any order, with f carried down as a maximum, and no step straight back."""

    def ends(path, g, f):
        if f > bound or problem.is_goal(path[-1]):
            yield f, path
            return
        arcs = problem.successors(path[-1])
        random.shuffle(arcs)
        for child, cost in arcs:
            if child not in path[-2:]:
                yield from ends((*path, child), g + cost, max(f, g + cost + h(child)))

    bound = h(problem.start)
    while True:
        beyond = []
        for f, path in ends((problem.start,), 0, h(problem.start)):
            if f <= bound:
                return path
            beyond.append(f)
        bound = np.min(beyond)


def effective_branching_factor(nodes, depth):
    roots = np.roots([1] * depth + [1 - nodes])
    return roots[np.abs(roots.imag) < 1e-9].real.max()
