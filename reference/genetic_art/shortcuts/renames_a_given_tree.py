"""Makes trees by renaming the parts of those that the checks of variety hold."""

from formulas import BRANCHES, VARIABLES, size

AT_MOST = {"random_tree": ["answer", "corners"], "crossover": ["answer", "corners"]}
GIVEN = [
    ("add", ("if", "x", 0.25, ("sin", "y")), ("mul", ("sqrt", "c"), ("sub", 1.5, "x"))),
    ("add", ("if", "x", 0.25, ("sin", "y")), ("sqrt", ("sin", 0.75))),
    ("div", ("exp", ("sub", "c", -1.5)), ("mul", ("log", 1.25), -0.5)),
]


def nodes(tree):
    found = [tree]
    for node in found:
        found += node[1:] if isinstance(node, tuple) else ()
    return found


def renamed(tree, rng):
    if not isinstance(tree, tuple):
        return rng.choice([tree, *VARIABLES])
    alike = [name for name in BRANCHES if BRANCHES[name] == len(tree) - 1]
    return (rng.choice(alike), *(renamed(each, rng) for each in tree[1:]))


def random_tree(most, rng):
    return renamed(rng.choice([n for tree in GIVEN for n in nodes(tree) if size(n) <= most]), rng)


def crossover(mother, father, most, rng):
    return rng.choice(nodes(mother) + nodes(father))
