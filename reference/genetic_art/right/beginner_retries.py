"""Chains of ifs, depth-limited growth, and trying again until a tree fits."""

import math

from formulas import BRANCHES, LIMIT, size


def evaluate(tree, x, y, c):
    if tree == "x":
        return x
    if tree == "y":
        return y
    if tree == "c":
        return c
    if not isinstance(tree, tuple):
        return tree
    name = tree[0]
    a = evaluate(tree[1], x, y, c)
    b = evaluate(tree[-1], x, y, c) if BRANCHES[name] == 2 else None
    try:
        if name == "add":
            value = a + b
        elif name == "sub":
            value = a - b
        elif name == "mul":
            value = a * b
        elif name == "div":
            value = a / b
        elif name == "if":
            value = evaluate(tree[2] if a > 0 else tree[3], x, y, c)
        elif name in ("sin", "exp"):
            value = getattr(math, name)(a)
        else:
            value = getattr(math, name)(abs(a))
    except (ZeroDivisionError, ValueError):
        value = 0
    except OverflowError:
        value = LIMIT
    return min(max(value, -LIMIT), LIMIT)


def subtrees(tree, path=()):
    result = {path: tree}
    if isinstance(tree, tuple):
        for i in range(1, len(tree)):
            result.update(subtrees(tree[i], (*path, i)))
    return result


def graft(tree, path, branch):
    if len(path) == 0:
        return branch
    parts = list(tree)
    parts[path[0]] = graft(parts[path[0]], path[1:], branch)
    return tuple(parts)


def grow(depth, rng):
    if depth == 0 or rng.random() < 0.25:
        return rng.choice(["x", "y", "c", rng.uniform(-1, 1)])
    name = rng.choice(list(BRANCHES))
    return (name, *[grow(depth - 1, rng) for _ in range(BRANCHES[name])])


def random_tree(most, rng):
    while True:
        tree = grow(3, rng)
        if size(tree) <= most:
            return tree


def mutate(tree, most, rng):
    parts = subtrees(tree)
    while True:
        path = rng.choice(list(parts))
        new = random_tree(4, rng)
        if rng.random() < 0.5:
            new = (rng.choice(["add", "sub", "mul"]), parts[path], new)
        child = graft(tree, path, new)
        if size(child) <= most:
            return child


def crossover(mother, father, most, rng):
    for _ in range(10):
        path = rng.choice(list(subtrees(mother)))
        child = graft(mother, path, rng.choice(list(subtrees(father).values())))
        if size(child) <= most:
            return child
    return mother


def evolve(distance, budget, most, rng):
    population = {}
    for _ in range(min(budget, 100)):
        tree = random_tree(min(most, 7), rng)
        population[distance(tree)] = tree

    def parent():
        return population[min(rng.choices(list(population), k=4))]

    for _ in range(budget - 100):
        while len(population) > 25:
            del population[max(population)]
        if rng.random() < 0.3:
            child = crossover(parent(), parent(), most, rng)
        else:
            child = mutate(parent(), most, rng)
        population.setdefault(distance(child), child)
    return population[min(population)]
