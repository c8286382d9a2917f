"""Trees whose goals are leaves."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any

from painted_squares_checks.domains import MOST_CHILDREN, MOST_DEPTH, MOST_STATES
from searchkit import Graph

Tree = Graph[Any]

BINARY = [(state // 2, state, 1) for state in range(2, 16)]
CORNER_TREES: list[Tree] = [
    Graph("A", ["B"], [("A", "B", 1)]),
    Graph("A", ["A"], []),
    Graph("A", [], [("A", "B", 1)]),
    Graph(1, [], BINARY),
    Graph("A", ["B", "C"], [("A", "B", 1), ("A", "C", 1)]),
    Graph("A", ["C"], [("A", "B", 1), ("A", "C", 1), ("A", "D", 1)]),
    Graph("A", ["D", "E"], [("A", "B", 1), ("A", "C", 1), ("B", "D", 1), ("C", "E", 1)]),
    Graph(1, [0], [(1, 0, 1)]),
    Graph(0, [0], []),
    Graph(1, [2], [(1, 0, 0), (0, 2, 1)]),
    Graph((), [(1, 2)], [((), (1,), 1), ((1,), (1, 2), 1)]),
    Graph(1, [8, 11, 12, 13], BINARY),
    # States that are easily confused. -1 and -2 have the same hash.
    Graph(0, [-1, -2, 0.5, 0.25], [(0, goal, 1) for goal in (-1, -2, 0.5, 0.25)]),
    Graph("ab", ["", "ba", "AB"], [("ab", goal, 1) for goal in ("", "ba", "AB")]),
    Graph((0,), [(), (1, 2), (2, 1)], [((0,), goal, 1) for goal in ((), (1, 2), (2, 1))]),
]
DROPPED: list[Tree] = [Graph(1, range(8, 16), BINARY), Graph(1, [9, 14], BINARY)]


def small_tree(rng: Random, states: str, goals: float) -> Tree:
    """A tree in which this share of the leaves are goals."""
    size, reach = rng.randint(7, 16), rng.randint(3, 12)
    parents = [rng.randrange(max(0, state - reach), state) for state in range(1, size)]
    return _tree(rng, parents, states, goals)


def large_tree(rng: Random, shape: str) -> Tree:
    """A tree at one edge of the domain. It has goals at both ends of any order of search."""
    if shape == "wide":  # half of the root's children have a child
        return _tree(rng, [*[0] * MOST_CHILDREN, *range(1, MOST_CHILDREN, 2)], "numbers", 1)
    if shape == "deep":  # a spine with twigs, and a fork at its foot
        twigs = [*rng.sample(range(MOST_DEPTH), 20), MOST_DEPTH - 1, MOST_DEPTH - 2]
        return _tree(rng, [*range(MOST_DEPTH), *twigs], "numbers", 1)
    # A crown that forks, and a long strand below each of its tips.
    crown = [state // 3 for state in range(120)]
    return _tree(rng, [*crown, *range(40, MOST_STATES - 81)], "numbers", 1)


def crowded_trees() -> Iterator[Tree]:
    """The widest fans, each below an end of the last, so that nearly all states wait at once."""
    arcs = [(max(0, s - 1 - (s - 1) % MOST_CHILDREN), s, 1) for s in range(1, MOST_STATES)]
    leaves = [state for state in range(MOST_STATES) if state % MOST_CHILDREN]
    goals = [leaf for leaf in leaves if leaf % 10 in (1, 9)]
    return (Graph(0, goals, arcs[::order]) for order in (1, -1))


def twin_trees(rng: Random, tree: Tree) -> Iterator[Tree]:
    """The same tree with the other leaves for goals, and with one leaf moved to its root."""
    leaves = [child for _, child, _ in tree.arcs if not tree.successors(child)]
    yield Graph(tree.start, [leaf for leaf in leaves if not tree.is_goal(leaf)], tree.arcs)
    moved = rng.choice(leaves)
    arcs = [(tree.start if b == moved else a, b, cost) for a, b, cost in tree.arcs]
    yield Graph(tree.start, tree.goals, arcs)


def _tree(rng: Random, parents: list[int], states: str, share: float) -> Tree:
    """The tree in which state 1 is a child of `parents[0]`, and so on, under shuffled names."""
    size = len(parents) + 1
    name = rng.sample(list(itertools.islice(_names(states), size)), size)
    arcs = [(name[a], name[b], rng.choice([0, 0.5, 1, 1, 7])) for b, a in enumerate(parents, 1)]
    leaves = sorted(set(range(size)).difference(parents))
    goals = [name[leaf] for leaf in leaves if rng.random() < share]
    return Graph(name[0], goals, rng.sample(arcs, len(arcs)))


def _names(states: str) -> Iterator[Any]:
    if states == "numbers":
        return itertools.count(-2)
    words = (word for size in itertools.count() for word in itertools.product("01", repeat=size))
    return ("".join(word) if states == "strings" else tuple(map(int, word)) for word in words)
