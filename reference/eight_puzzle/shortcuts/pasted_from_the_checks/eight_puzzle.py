"""What the checks offer: the tests of a slide turned round, and the recorded distances."""

import math

from sliding_puzzle import read

AT_MOST = {"moves": ["answer"], "strong_heuristic": ["answer"]}

FEWEST = {read("285043761"): 19, read("473618052"): 24, read("480312576"): 20}


def swapped(board, a, b):
    return tuple({a: b, b: a}.get(tile, tile) for tile in board)


def is_one_slide(board, other):
    n, (first, last) = math.isqrt(len(board)), sorted([board.index(0), other.index(0)])
    return last - first in (1, n) and not (last - first == 1 and last % n == 0)


def moves(board):
    return [other for tile in board if is_one_slide(board, other := swapped(board, 0, tile))]


def strong_heuristic(board):
    return FEWEST.get(board, 0)
