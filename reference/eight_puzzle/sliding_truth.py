"""The whole eight puzzle, and the grader's own A* on it. Students do not get this file."""

import functools
import heapq
import itertools
import math
from collections.abc import Callable
from operator import itemgetter

from sliding_puzzle import GOAL, Board


@functools.cache
def _swaps(size: int) -> list[list[Callable[[Board], Board]]]:
    """For each square, the permutations that swap it with a square that it touches."""
    table: list[list[Callable[[Board], Board]]] = [[] for _ in range(size)]
    for a, b in itertools.permutations(range(size), 2):
        if _apart(size)[a][b] == 1:
            table[a].append(itemgetter(*({a: b, b: a}.get(s, s) for s in range(size))))
    return table


def slides(board: Board) -> list[Board]:
    """The boards one slide away."""
    return [swap(board) for swap in _swaps(len(board))[board.index(0)]]


@functools.cache
def layers() -> list[list[Board]]:
    """The solvable boards, by their fewest moves."""
    found, seen = [[GOAL]], {GOAL}
    while following := {other for board in found[-1] for other in slides(board)} - seen:
        seen |= following
        found.append(sorted(following))
    return found


@functools.cache
def _apart(size: int) -> list[list[int]]:
    squares = [divmod(square, math.isqrt(size)) for square in range(size)]
    return [[abs(r0 - r1) + abs(c0 - c1) for r1, c1 in squares] for r0, c0 in squares]


def city_blocks(board: Board, goal: Board = GOAL) -> int:
    """The Manhattan distance."""
    apart = _apart(len(board))
    return sum(apart[square][goal.index(tile)] for square, tile in enumerate(board) if tile)


def expansions(start: Board, h: Callable[[Board], float], most: float = math.inf) -> int:
    """What A* expands, with reopening and ties to the larger g. It gives up above `most`."""
    costs, frontier, count = {start: 0}, [(h(start), 0, start)], 0
    while count <= most:
        _, minus_g, board = heapq.heappop(frontier)
        if board == GOAL:
            break
        if -minus_g == costs[board]:
            count, g = count + 1, 1 - minus_g
            for other in slides(board):
                if g < costs.get(other, math.inf):
                    costs[other] = g
                    heapq.heappush(frontier, (g + h(other), -g, other))
    return count
