"""Sets and generators, exact tables for the towers, columns first for the tiles, and Hierholzer."""

import functools
import heapq
import itertools
import random
import re
from collections import Counter, deque

import numpy as np


def a_star(problem, h):
    best, parent = {problem.start: 0}, {}
    heap = [(0, random.random(), 0, problem.start)]
    while heap:
        _, _, g, state = heapq.heappop(heap)
        if g == best[state]:
            if problem.is_goal(state):
                path = deque([state])
                while path[0] in parent:
                    path.appendleft(parent[path[0]])
                return path
            for child, cost in problem.successors(state):
                if child not in best or g + cost < best[child]:
                    best[child], parent[child] = g + cost, state
                    heapq.heappush(heap, (g + cost + h(child), random.random(), g + cost, child))
    return None


def coin_moves(row):
    found = set()
    for pair in re.finditer(r"(?=(\d\d))", row):
        head, tail = row[: pair.start()] + "..", row[pair.start() + 2 :] + ".."
        for gap in re.finditer(r"(?=\.\.)", tail):
            found.add((head + tail[: gap.start()] + pair[1] + tail[gap.start() + 2 :]).strip("."))
    return found


def coin_bound(row):
    blocks = len(re.findall("1+|2+", row))
    return np.maximum(np.ceil(blocks / 2) - 1, "." in row)


def coin_plan(row):
    def within(path, moves):
        if re.fullmatch("1+2+|2+1+", path[-1]):
            yield path
        elif coin_bound(path[-1]) <= moves:
            for child in coin_moves(path[-1]):
                yield from within((*path, child), moves - 1)

    return next(path for moves in itertools.count() for path in within((row,), moves))


def hanoi_moves(state, pegs):
    top = [state.index(peg) if peg in state else len(state) for peg in range(pegs)]
    for a, b in itertools.permutations(range(pegs), 2):
        if top[a] < top[b]:
            yield [b if disc == top[a] else peg for disc, peg in enumerate(state)]


@functools.cache
def table(discs, pegs):
    steps = {(pegs - 1,) * discs: 0}
    queue = deque(steps)
    while queue:
        state = queue.popleft()
        for child in map(tuple, hanoi_moves(state, pegs)):
            if child not in steps:
                steps[child] = steps[state] + 1
                queue.append(child)
    return steps


def hanoi_bound(state, pegs):
    return table(len(state), pegs)[state]


def hanoi_plan(state, pegs):
    plan = [state]
    while hanoi_bound(plan[-1], pegs):
        plan.append(min(map(tuple, hanoi_moves(plan[-1], pegs)), key=table(len(state), pegs).get))
    return np.array(plan)


def tile_layout(tiles, rows, cols):
    cells = [(y, x) for x in range(cols) for y in range(rows)]

    def layouts(board, spare, taken):
        if not spare:
            yield tuple(board[cell] for cell in sorted(board))
        for tile in random.sample(sorted(spare), len(spare)):
            y, x = cells[len(board)]
            for turned in sorted({(tile * 2)[i : i + 4] for i in range(4)}):
                marks = set(zip([(y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)], turned))
                if not marks & taken:
                    rest = spare - Counter([tile])
                    yield from layouts(board | {(y, x): turned}, rest, taken | marks)

    return next(layouts({}, Counter(tiles), set()), None)


def domino_line(dominoes):
    degree = Counter(itertools.chain(*dominoes))
    odd = [pips for pips in degree if degree[pips] % 2]
    spare, stack, walk = list(dominoes), [(odd or list(degree))[0]], []
    while stack:
        if domino := next((each for each in spare if stack[-1] in each), None):
            spare.remove(domino)
            stack.append(sum(domino) - stack[-1])
        else:
            walk.append(stack.pop())
    return None if spare or len(odd) > 2 else tuple(itertools.pairwise(walk))
