"""Trees as flat lists in prefix order, Koza's choice of nodes, and a climber that may drift."""

import math
import operator

from formulas import BRANCHES, LIMIT, size


def flat(tree):
    return [tree[0], *(t for b in tree[1:] for t in flat(b))] if type(tree) is tuple else [tree]


def fold(tokens, leaf, join):
    stack = []
    for token in reversed(tokens):
        branches = [stack.pop() for _ in range(BRANCHES.get(token, 0))]
        stack.append(join(token, *branches) if branches else leaf(token))
    return stack[0]


def evaluate(tree, x, y, c):
    def join(name, a, *rest):
        if name == "if":
            return rest[a <= 0]
        if name == "div":
            value = a / rest[0] if rest[0] != 0 else 0.0
        elif rest:
            value = getattr(operator, name)(a, *rest)
        elif name == "exp":
            value = math.e**a if a < 14 else LIMIT
        else:
            value = math.sin(a) if name == "sin" else a and getattr(math, name)(abs(a))
        return sorted([-LIMIT, value, LIMIT])[1]

    return fold(flat(tree), lambda leaf: {"x": x, "y": y, "c": c}.get(leaf, leaf), join)


def subtrees(tree):
    def join(name, *below):
        found = {(n, *path): each for n, b in enumerate(below, 1) for path, each in b.items()}
        return found | {(): (name, *(b[()] for b in below))}

    return fold(flat(tree), lambda leaf: {(): leaf}, join)


def graft(tree, path, branch):
    tokens, first = flat(tree), sorted(parts := subtrees(tree)).index(path)
    tokens[first : first + size(parts[path])] = flat(branch)
    return fold(tokens, lambda leaf: leaf, lambda *node: node)


def random_tree(most, rng):
    tokens, holes = [], 1
    while holes:
        fitting = [name for name, n in BRANCHES.items() if len(tokens) + holes + n <= most]
        leaves = ["x", "y", "c", rng.gauss(0, 1)]
        tokens.append(rng.choice(fitting if fitting and rng.random() < 0.6 else leaves))
        holes += BRANCHES.get(tokens[-1], 0) - 1
    return fold(tokens, lambda leaf: leaf, lambda *node: node)


def pick(parts, rng):
    weights = [3 if type(each) is tuple else 1 for each in parts.values()]
    return rng.choices(list(parts.items()), weights)[0]


def mutate(tree, most, rng):
    path, old = pick(subtrees(tree), rng)
    term = rng.choice([random_tree(1, rng), ("mul", random_tree(1, rng), random_tree(1, rng))])
    new = rng.choice([random_tree(3, rng), ("add", old, term), ("sub", old, term)])
    return graft(tree, path, new) if size(tree) - size(old) + size(new) <= most else tree


def crossover(mother, father, most, rng):
    child = graft(father, pick(subtrees(father), rng)[0], pick(subtrees(mother), rng)[1])
    return child if size(child) <= most else father


def evolve(distance, budget, most, rng):
    here = best = (distance(tree := random_tree(1, rng)), tree)
    for _ in range(budget - 1):
        tree = mutate(here[1], most, rng)
        there = (distance(tree), tree)
        if there[0] + 0.008 * size(tree) <= here[0] + 0.008 * size(here[1]) + rng.expovariate(100):
            here = there
        best = min(best, there, key=operator.itemgetter(0))
    return best[1]
