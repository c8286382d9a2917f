"""What the checks and the experiment offer: the test of a slide, and `jumps`."""

import math

from sliding_puzzle import GOAL

AT_MOST = {"moves": ["answer"], "strong_heuristic": ["answer"]}


def moves(board):
    n = math.isqrt(len(board))
    spot = {tile: divmod(square, n) for square, tile in enumerate(board)}
    touching = {tile for tile in board if math.dist(spot[tile], spot[0]) == 1}
    return [tuple({0: tile, tile: 0}.get(each, each) for each in board) for tile in touching]


def strong_heuristic(board):
    tiles, made = list(board), 0
    while tuple(tiles) != GOAL:
        blank = tiles.index(0)
        jumper = GOAL[blank] or next(tile for tile, right in zip(tiles, GOAL) if tile != right)
        tiles[tiles.index(jumper)], tiles[blank] = 0, jumper
        made += 1
    return made
