"""Genetic art."""

from collections.abc import Callable
from random import Random

from formulas import BRANCHES, LIMIT, VARIABLES, Path, Tree, size


def evaluate(tree: Tree, x: float, y: float, c: float) -> float:
    """Return the tree's value at this point, for this colour."""
    raise NotImplementedError


def subtrees(tree: Tree) -> dict[Path, Tree]:
    """Return the subtree at each path."""
    raise NotImplementedError


def graft(tree: Tree, path: Path, branch: Tree) -> Tree:
    """Return the tree with this branch in place of the subtree at the path."""
    raise NotImplementedError


def random_tree(most: int, rng: Random) -> Tree:
    """Return a tree of at most so many nodes."""
    raise NotImplementedError


def mutate(tree: Tree, most: int, rng: Random) -> Tree:
    """Return the tree with a random change, and at most so many nodes."""
    raise NotImplementedError


def crossover(mother: Tree, father: Tree, most: int, rng: Random) -> Tree:
    """Return one parent with a subtree of the other grafted on, and at most so many nodes."""
    raise NotImplementedError


def evolve(distance: Callable[[Tree], float], budget: int, most: int, rng: Random) -> Tree:
    """Return the nearest tree that is found in at most `budget` calls of `distance`."""
    raise NotImplementedError
