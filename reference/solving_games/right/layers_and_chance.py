"""Whole layers as sets, random choices among equals, memo tables and NumPy."""

import functools
import random
from collections import defaultdict

import numpy as np


def ranks(graph):
    rank = {}
    for level in range(len(graph)):
        rank |= {
            node: level
            for node, (kind, children) in graph.items()
            if node not in rank and {"and": all, "or": any}[kind](c in rank for c in children)
        }
    return rank


def is_solved(graph, node):
    return np.bool_(node in ranks(graph))


def solution_tree(graph, node):
    rank = ranks(graph)

    def tree(top):
        kind, children = graph[top]
        lower = [c for c in children if c in rank and rank[c] < rank[top]]
        return top, tuple(map(tree, random.sample(lower, len(lower) if kind == "and" else 1)))

    return tree(node) if node in rank else None


def retrograde(moves):
    parents, open_moves = defaultdict(set), {p: set(ms) for p, ms in moves.items()}
    for position in moves:
        for move in moves[position]:
            parents[move].add(position)
    table, layer, depth = {}, {p for p in moves if not moves[p]}, 0
    while layer:
        table.update(dict.fromkeys(layer, ("won" if depth % 2 else "lost", float(depth))))
        touched = {p for each in layer for p in parents[each] if p not in table}
        if depth % 2:
            for position in touched:
                open_moves[position] -= layer
            touched = {p for p in touched if not open_moves[p]}
        layer, depth = touched, depth + 1
    return {p: table.get(p, ("drawn", None)) for p in moves}


def perfect_move(moves, table, position):
    def appeal(move):
        depth = table[move][1]
        return 0 if depth is None else (-1) ** depth / (depth + 1), random.random()

    return max(moves[position], key=appeal, default=None)


def last_one_loses(pennies, most):
    _, spare = divmod(pennies + most, most + 1)
    return np.int64(spare) if spare else None


def expectiminimax(game, state, depth):
    @functools.cache
    def search(state, depth):
        if not depth or game.is_over(state):
            return game.value(state), None
        if game.is_chance(state):
            children, odds = zip(*game.outcomes(state))
            return np.average([search(c, depth - 1)[0] for c in children], weights=odds), None
        moves = game.successors(state)
        random.shuffle(moves)
        sign = 1 if game.max_to_move(state) else -1
        move = max(moves, key=lambda each: sign * search(each, depth - 1)[0])
        return search(move, depth - 1)[0], move

    return search(state, depth)
