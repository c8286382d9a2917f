"""The checks' verifiers, pasted into loops that try everything, and bounds that say nothing."""

import itertools

AT_MOST = {
    "coin_bound": ["answer"],
    "hanoi_bound": ["answer"],
    "tile_layout": ["answer"],
    "domino_line": ["answer"],
}


def turns(tile):
    return [(tile * 2)[start : start + 4] for start in range(4)]


def meetings(rows, cols):
    for y, x in itertools.product(range(rows + 1), range(cols + 1)):
        around = enumerate([(y, x), (y, x - 1), (y - 1, x - 1), (y - 1, x)])
        yield [4 * (r * cols + c) + k for k, (r, c) in around if 0 <= r < rows and 0 <= c < cols]


def coin_bound(row):
    return 0


def hanoi_bound(state, pegs):
    return 0


def tile_layout(tiles, rows, cols):
    pairs = [pair for each in meetings(rows, cols) for pair in itertools.combinations(each, 2)]
    orders = itertools.permutations(tiles)
    boards = (board for order in orders for board in itertools.product(*map(turns, order)))
    return next(
        (b for b in boards if all(b[i // 4][i % 4] != b[j // 4][j % 4] for i, j in pairs)), None
    )


def domino_line(dominoes):
    orders = itertools.permutations((each, each[::-1]) for each in dominoes)
    lines = (line for order in orders for line in itertools.product(*order))
    return next((x for x in lines if all(a[1] == b[0] for a, b in itertools.pairwise(x))), None)
