"""The check of a full layout, pasted, with a loop over every layout round it."""

import itertools

AT_MOST = {"solve": ["answer"], "count_solutions": ["answer"]}

NORTH, WEST, SOUTH, EAST = range(4)


def is_legal(pieces, rows, cols, layout):
    seams = [(s, EAST, s + 1, WEST) for s in range(rows * cols) if (s + 1) % cols]
    seams += [(s, SOUTH, s + cols, NORTH) for s in range((rows - 1) * cols)]
    for first, its_side, square, side in seams:
        (a, a_turns), (b, b_turns) = layout[first], layout[square]
        if pieces[a][its_side - a_turns] != pieces[b][side - b_turns]:
            return False
    return True


def layouts(pieces, rows, cols):
    for order in itertools.permutations(range(len(pieces))):
        for turns in itertools.product(range(4), repeat=len(pieces)):
            if is_legal(pieces, rows, cols, layout := tuple(zip(order, turns))):
                yield layout


def solve(pieces, rows, cols):
    return next(layouts(pieces, rows, cols), None)


def count_solutions(pieces, rows, cols):
    return sum(1 for _ in layouts(pieces, rows, cols))
