"""Builds whole boards before it looks for a clash."""

import itertools

from solution import fits

LOSES = "pruning"


def tile_layout(tiles, rows, cols):
    for order in itertools.permutations(tiles):
        for board in itertools.product(*([t[i:] + t[:i] for i in range(4)] for t in order)):
            if all(fits(tile, board[:i], cols) for i, tile in enumerate(board)):
                return board
    return None
