"""Sets and chance: goals are yielded when generated, and children are tried in a random order."""

import random
from collections import deque
from types import SimpleNamespace


def rotate(piece, turns):
    ring = deque(piece)
    ring.rotate(turns)
    return ring


def extensions(pieces, rows, cols, placed):
    grid = {divmod(i, cols): rotate(pieces[p], t) for i, (p, t) in enumerate(placed)}
    row, col = divmod(len(placed), cols)
    needs = [
        (mine, grid[square][theirs])
        for square, mine, theirs in (((row - 1, col), 0, 2), ((row, col - 1), 1, 3))
        if square in grid
    ]
    options = {(p, t) for p in set(range(rows * cols)) - dict(placed).keys() for t in range(4)}
    for side, paint in needs:
        options = {(p, t) for p, t in options if pieces[p][side - t] == paint}
    return options


def backtrack(problem):
    if problem.is_goal(problem.start):
        yield problem.start
    stack = [problem.start]
    while stack:
        children = [child for child, _ in problem.successors(stack.pop())]
        random.shuffle(children)
        yield from filter(problem.is_goal, children)
        stack += children


def layouts(pieces, rows, cols):
    return backtrack(
        SimpleNamespace(
            start=(),
            is_goal=lambda placed: len(placed) == len(pieces),
            successors=lambda placed: [
                ((*placed, each), 0) for each in extensions(pieces, rows, cols, placed)
            ],
        )
    )


def solve(pieces, rows, cols):
    for layout in layouts(pieces, rows, cols):
        return layout
    return None


def count_solutions(pieces, rows, cols):
    return float(len(set(layouts(pieces, rows, cols))))
