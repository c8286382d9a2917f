"""One class for each puzzle, all of them solved by the same A*."""

import heapq
import itertools
from collections import Counter


def a_star(problem, h):
    ticket = itertools.count(0, -1)  # the newest of equals comes first
    heap, expanded_at = [(0, 0, 0, (problem.start,))], {}
    while heap:
        _, _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if g < expanded_at.get(path[-1], float("inf")):
            expanded_at[path[-1]] = g
            for child, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (g + cost + h(child), next(ticket), g + cost, (*path, child)))
    return None


def coin_moves(row):
    coins = {place: coin for place, coin in enumerate(row) if coin != "."}
    for i, j in itertools.product(coins, range(len(row) + 1)):
        if i + 1 in coins and j > i and not {j, j + 1} & coins.keys():
            moved = {{i: j, i + 1: j + 1}.get(place, place): coin for place, coin in coins.items()}
            yield "".join(moved.get(place, ".") for place in range(min(moved), max(moved) + 1))


def coin_bound(row):
    return (sum(kind != "." for kind, _ in itertools.groupby(row)) - 1) // 2


class Coins:
    def __init__(self, row):
        self.start = row

    def is_goal(self, row):
        return "." not in row and coin_bound(row) == 0

    def successors(self, row):
        return [(child, 1) for child in coin_moves(row)]


def coin_plan(row):
    print("sorting", row)
    return a_star(Coins(row), coin_bound)


def hanoi_moves(state, pegs):
    free, found = set(range(pegs)), []
    for disc, peg in enumerate(state):
        if peg in free:
            free.remove(peg)
            found += [(*state[:disc], other, *state[disc + 1 :]) for other in free]
    return found + found[:1]


def hanoi_bound(state, pegs):
    while state and state[-1] == pegs - 1:
        state = state[:-1]
    return float(sum(2 * n - (peg != pegs - 1) for peg, n in Counter(state).items()))


class Hanoi:
    def __init__(self, state, pegs):
        self.start, self.pegs = state, pegs

    def is_goal(self, state):
        return set(state) == {self.pegs - 1}

    def successors(self, state):
        return [(child, 1) for child in hanoi_moves(state, self.pegs)]


def hanoi_plan(state, pegs):
    return a_star(Hanoi(state, pegs), lambda each: hanoi_bound(each, pegs))


class Laying:
    """A state is (the pieces laid, the spare ones). Free moves make A* dive."""

    def __init__(self, pieces, ways, fits):
        self.start, self.ways, self.fits = ((), pieces), ways, fits

    def is_goal(self, state):
        return not state[1]

    def successors(self, state):
        laid, spare = state
        children = [
            ((*laid, way), spare[:i] + spare[i + 1 :])
            for i, piece in enumerate(spare)
            for way in self.ways(piece)
        ]
        return [(child, 0) for child in children if self.fits(*child)]

    def solve(self):
        path = a_star(self, lambda _: 0)
        return path and path[-1][0]


def tile_layout(tiles, rows, cols):
    def fits(laid, _):
        board = {divmod(i, cols): tile for i, tile in enumerate(laid)}
        y, x = divmod(len(laid) - 1, cols)
        west, north, before, after = (
            board.get(cell, "....")
            for cell in [(y, x - 1), (y - 1, x), (y - 1, x - 1), (y - 1, x + 1)]
        )
        met = [west[1] + north[3] + before[2], north[2] + after[3], "", west[2]]
        return not any(mine in theirs for mine, theirs in zip(laid[-1], met))

    return Laying(tiles, lambda tile: [tile[i:] + tile[:i] for i in range(4)], fits).solve()


def domino_line(dominoes):
    def fits(laid, spare):
        if laid[1:] and laid[-2][1] != laid[-1][0]:
            return False
        groups, odd = [{laid[-1][1]}], {laid[-1][1]}
        for a, b in spare:
            odd ^= {a} ^ {b}
            joined = {a, b}.union(*(group for group in groups if group & {a, b}))
            groups = [joined, *(group for group in groups if not group & joined)]
        return len(groups) == len(odd) == 1

    return Laying(dominoes, lambda domino: [domino, domino[::-1]], fits).solve()
