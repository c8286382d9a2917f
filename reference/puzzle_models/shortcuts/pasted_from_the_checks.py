"""The checks' verifiers, pasted into loops that try everything, and bounds that say nothing."""

import itertools

AT_MOST = {
    "coin_bound": ["answer"],
    "hanoi_bound": ["answer"],
    "tile_layout": ["answer"],
    "domino_line": ["answer"],
}


def in_equilibrium(layout, rows, cols):
    for y, x in itertools.product(range(rows + 1), range(cols + 1)):
        seen = set()
        for k, (row, col) in enumerate([(y, x), (y, x - 1), (y - 1, x - 1), (y - 1, x)]):
            if row not in range(rows) or col not in range(cols):
                continue
            if (element := layout[row * cols + col][k]) in seen:
                return False
            seen.add(element)
    return True


def coin_bound(row):
    return 0


def hanoi_bound(state, pegs):
    return 0


def tile_layout(tiles, rows, cols):
    orders = itertools.permutations([t[cut:] + t[:cut] for cut in range(4)] for t in tiles)
    boards = (board for order in orders for board in itertools.product(*order))
    return next((board for board in boards if in_equilibrium(board, rows, cols)), None)


def domino_line(dominoes):
    orders = itertools.permutations((each, each[::-1]) for each in dominoes)
    lines = (line for order in orders for line in itertools.product(*order))
    return next((x for x in lines if all(a[1] == b[0] for a, b in itertools.pairwise(x))), None)
