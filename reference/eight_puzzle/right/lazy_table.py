"""Exact distances found on first use, an inconsistent h, sets, early goals, Newton's method."""

import functools
import math


@functools.cache
def touching(size):
    n = math.isqrt(size)
    spots = [complex(*divmod(square, n)) for square in range(size)]
    return [[b for b in range(size) if abs(here - spots[b]) == 1] for here in spots]


def swapped(board, a, b):
    tiles = list(board)
    tiles[a], tiles[b] = tiles[b], tiles[a]
    return tuple(tiles)


def moves(board):
    blank = board.index(0)
    return {swapped(board, blank, square) for square in touching(len(board))[blank]}


def is_solvable(board, goal):
    """Slide the blank home, and then count the swaps that sort the tiles."""
    while (blank := board.index(0)) != goal.index(0):
        board = swapped(board, blank, toward(blank, goal.index(0), math.isqrt(len(board))))
    swaps = 0
    for square, tile in enumerate(goal):
        swaps += board[square] != tile
        board = swapped(board, square, board.index(tile))
    return 1 - swaps % 2


def toward(a, b, n):
    if a // n != b // n:
        return a + n if a < b else a - n
    return a + 1 if a < b else a - 1


def misplaced(board, goal):
    return len({pair for pair in enumerate(board) if pair[1]} - set(enumerate(goal)))


def manhattan(board, goal):
    def steps(a, b):
        return 0 if a == b else 1 + steps(toward(a, b, math.isqrt(len(board))), b)

    return sum(steps(board.index(tile), goal.index(tile)) for tile in range(1, len(board)))


EXACT = {}


def strong_heuristic(board):
    if not EXACT:
        level, depth = {(1, 2, 3, 4, 5, 6, 7, 8, 0)}, 0
        while level:
            EXACT.update(dict.fromkeys(level, depth))
            level = {other for each in level for other in moves(each) if other not in EXACT}
            depth += 1
    return EXACT[board] * (0.75 if board[0] == 7 else 1)


def a_star(problem, h):
    best, waiting = {problem.start: (0, (problem.start,))}, {problem.start}
    while waiting:
        state = min(waiting, key=lambda s: (best[s][0] + h(s), best[s][0]))
        g, path = best[state]
        if problem.is_goal(state):
            return path
        waiting.remove(state)
        for child, cost in problem.successors(state):
            if child not in best or g + cost < best[child][0]:
                best[child] = (g + cost, (*path, child))
                waiting.add(child)
    return None


def ida_star(problem, h):
    """The most promising child first, and a table of each state's least g in this pass."""

    def visit(state, g):
        least_g[state] = g
        children = sorted((g + c + h(s), g + c, s) for s, c in problem.successors(state))
        for f, _, child in children:
            if f <= bound and problem.is_goal(child):
                return (state, child)
        for f, cost, child in children:
            if f > bound:
                cut_off.add(f)
            elif cost < least_g.get(child, math.inf) and (rest := visit(child, cost)):
                return (state, *rest)
        return None

    if problem.is_goal(problem.start):
        return (problem.start,)
    cut_off = {h(problem.start)}
    while True:
        bound, cut_off, least_g = min(cut_off), set(), {}
        if path := visit(problem.start, 0):
            return path


def effective_branching_factor(nodes, depth):
    b = nodes ** (1 / depth)
    for _ in range(50):
        size = sum(b**k for k in range(depth + 1))
        b -= (size - nodes) / sum(k * b ** (k - 1) for k in range(1, depth + 1))
    return round(b, 3)
