"""Proofs of bounded height from the top down, a heap of positions, and exact fractions."""

import functools
import heapq
from collections import Counter, namedtuple
from fractions import Fraction

Tree = namedtuple("Tree", "node subtrees")
Entry = namedtuple("Entry", "outcome depth")


def solution_tree(graph, node):
    @functools.cache
    def within(node, height):
        if height == 0:
            return None
        kind, children = graph[node]
        found = [tree for child in reversed(children) if (tree := within(child, height - 1))]
        if kind == "and":
            return Tree(node, found) if len(found) == len(children) else None
        return Tree(node, found[:1]) if found else None

    return next(filter(None, (within(node, height + 1) for height in range(len(graph)))), None)


def is_solved(graph, node):
    return int(solution_tree(graph, node) is not None)


def retrograde(moves):
    parents = {position: [] for position in moves}
    for position in moves:
        for move in moves[position]:
            parents[move].append(position)
    table, refuted = {}, Counter()
    heap = sorted((0, position) for position in moves if not moves[position])
    while heap:
        depth, position = heapq.heappop(heap)
        if position not in table:
            table[position] = Entry(["lost", "won"][depth % 2], depth)
            for parent in parents[position]:
                refuted[parent] += depth % 2
                if depth % 2 == 0 or refuted[parent] == len(moves[parent]):
                    heapq.heappush(heap, (depth + 1, parent))
    print(len(table), "settled")
    return dict.fromkeys(moves, Entry("drawn", None)) | table


def perfect_move(moves, table, position):
    for outcome, pick in (("lost", min), ("drawn", min), ("won", max)):
        if options := [(table[m][1] or 0, m) for m in moves[position] if table[m][0] == outcome]:
            return pick(options)[1]
    return None


def last_one_loses(pennies, most):
    pile = pennies % (most + 1) + most + 1
    moves = {n: list(range(max(1, n - most), n)) for n in range(1, pile + 1)}
    table = retrograde(moves)
    return pile - perfect_move(moves, table, pile) if table[pile].outcome == "won" else None


def expectiminimax(game, state, depth):
    if depth < 1 or game.is_over(state):
        return Fraction(game.value(state)), None
    if game.is_chance(state):
        outcomes = game.outcomes(state)
        return sum(Fraction(p) * expectiminimax(game, s, depth - 1)[0] for s, p in outcomes), None
    ranked = sorted((expectiminimax(game, s, depth - 1)[0], s) for s in game.successors(state))
    return ranked[-game.max_to_move(state)]
