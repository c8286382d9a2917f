"""numpy's scalars, a stack for paths, either parent as the stock, and whole generations."""

import numpy as np
from formulas import BRANCHES, LIMIT, VARIABLES, size

FUNCTIONS = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": lambda a, b: b and np.divide(a, b),
    "sin": np.sin,
    "exp": np.exp,
    "log": lambda a: a and np.log(abs(a)),
    "sqrt": lambda a: abs(a) ** 0.5,
    "if": lambda a, b, c: (c, b)[int(a > 0)],
}


def evaluate(tree, x, y, c):
    match tree:
        case (name, *branches):
            with np.errstate(all="ignore"):
                return np.clip(
                    FUNCTIONS[name](*(evaluate(b, x, y, c) for b in branches)), -LIMIT, LIMIT
                )
        case str():
            return np.float64((x, y, c)[VARIABLES.index(tree)])
    return np.float64(tree)


def subtrees(tree):
    found, stack = {}, [((), tree)]
    while stack:
        path, found[path] = stack.pop()
        if isinstance(node := found[path], tuple):
            stack += [((*path, n), each) for n, each in enumerate(node) if n]
    return found


def graft(tree, path, branch):
    line = [tree]
    for place in path:
        line.append(line[-1][place])
    for node, place in reversed(list(zip(line, path))):
        branch = tuple(branch if n == place else each for n, each in enumerate(node))
    return branch


def exactly(nodes, rng):
    if nodes == 1:
        return rng.choice([*VARIABLES, *VARIABLES, rng.randint(-4, 4) / 2])
    name = rng.choice([name for name in [*BRANCHES, "mul", "mul"] if BRANCHES[name] < nodes])
    shares = [1] * BRANCHES[name]
    for _ in range(nodes - 1 - len(shares)):
        shares[rng.randrange(len(shares))] += 1
    return (name, *(exactly(share, rng) for share in shares))


def random_tree(most, rng):
    return exactly(rng.randint(1, most), rng)


def mutate(tree, most, rng):
    parts, room = subtrees(tree), most - size(tree)
    old = parts[path := rng.choice(list(parts))]
    if room > 1 and rng.getrandbits(1):
        return graft(
            tree, path, (rng.choice(["add", "sub"]), old, random_tree(min(3, room - 1), rng))
        )
    return graft(tree, path, random_tree(min(4, room + size(old)), rng))


def crossover(mother, father, most, rng):
    stock, donor = rng.sample([mother, father], 2)
    gift = rng.choice(list(subtrees(donor).values()))
    places = [
        p for p, old in subtrees(stock).items() if size(stock) - size(old) + size(gift) <= most
    ]
    return graft(stock, rng.choice(places), gift)


def evolve(distance, budget, most, rng):
    known = {}
    brood = [random_tree(min(most, 6), rng) for _ in range(60)]
    for _ in range(budget // 20 + 1):
        for tree in brood:
            if tree not in known and len(known) < budget:
                known[tree] = distance(tree)
        best = sorted(known, key=known.get)[:6]
        brood = [mutate(rng.choice(best), most, rng) for _ in range(24)]
        brood += [crossover(*rng.choices(best, k=2), most, rng) for _ in range(6)]
    return best[0]
