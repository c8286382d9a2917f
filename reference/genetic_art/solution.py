"""Genetic art."""

### BEGIN SOLUTION
import itertools
import math

### END SOLUTION
from collections.abc import Callable
from random import Random

from formulas import BRANCHES, LIMIT, VARIABLES, Path, Tree, size

### BEGIN SOLUTION
POPULATION, TOURNAMENT = 100, 4
OPERATIONS: dict[str, Callable[..., float]] = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: a / b if b else 0,
    "sin": math.sin,
    "exp": lambda a: math.exp(min(a, 20)),
    "log": lambda a: math.log(abs(a)) if a else 0,
    "sqrt": lambda a: math.sqrt(abs(a)),
    "if": lambda a, b, c: b if a > 0 else c,
}


### END SOLUTION
def evaluate(tree: Tree, x: float, y: float, c: float) -> float:
    """Return the tree's value at this point, for this colour."""
    ### BEGIN SOLUTION
    if not isinstance(tree, tuple):
        return {"x": x, "y": y, "c": c}[tree] if tree in VARIABLES else float(tree)
    value = OPERATIONS[tree[0]](*(evaluate(branch, x, y, c) for branch in tree[1:]))
    return max(-LIMIT, min(LIMIT, value))
    ### END SOLUTION


def subtrees(tree: Tree) -> dict[Path, Tree]:
    """Return the subtree at each path."""
    ### BEGIN SOLUTION
    found: dict[Path, Tree] = {(): tree}
    for place in range(1, len(tree) if isinstance(tree, tuple) else 0):
        found |= {(place, *path): each for path, each in subtrees(tree[place]).items()}
    return found
    ### END SOLUTION


def graft(tree: Tree, path: Path, branch: Tree) -> Tree:
    """Return the tree with this branch in place of the subtree at the path."""
    ### BEGIN SOLUTION
    if not path:
        return branch
    place = path[0]
    return (*tree[:place], graft(tree[place], path[1:], branch), *tree[place + 1 :])
    ### END SOLUTION


def random_tree(most: int, rng: Random) -> Tree:
    """Return a tree of at most so many nodes."""
    ### BEGIN SOLUTION
    operators = [name for name, count in BRANCHES.items() if count < most]
    if not operators or rng.random() < 0.2:
        return rng.choice([*VARIABLES, round(rng.uniform(-2, 2), 2)])
    operator = rng.choice(operators)
    cuts = [0, *sorted(rng.sample(range(1, most - 1), BRANCHES[operator] - 1)), most - 1]
    return (operator, *(random_tree(end - start, rng) for start, end in itertools.pairwise(cuts)))
    ### END SOLUTION


def mutate(tree: Tree, most: int, rng: Random) -> Tree:
    """Return the tree with a random change, and at most so many nodes."""
    ### BEGIN SOLUTION
    path, old = rng.choice(list(subtrees(tree).items()))
    room = most - size(tree)
    if room >= 2 and rng.random() < 0.5:
        operator = rng.choice([name for name, count in BRANCHES.items() if count == 2])
        return graft(tree, path, (operator, old, random_tree(min(room - 1, 3), rng)))
    return graft(tree, path, random_tree(min(room + size(old), 5), rng))
    ### END SOLUTION


def crossover(mother: Tree, father: Tree, most: int, rng: Random) -> Tree:
    """Return one parent with a subtree of the other grafted on, and at most so many nodes."""
    ### BEGIN SOLUTION
    path, old = rng.choice(list(subtrees(mother).items()))
    room = most - size(mother) + size(old)
    gifts = [each for each in subtrees(father).values() if size(each) <= room]
    return graft(mother, path, rng.choice(gifts))
    ### END SOLUTION


def evolve(distance: Callable[[Tree], float], budget: int, most: int, rng: Random) -> Tree:
    """Return the nearest tree that is found in at most `budget` calls of `distance`."""
    ### BEGIN SOLUTION
    population: list[tuple[float, Tree]] = []

    def parent() -> Tree:
        return population[min(rng.sample(range(len(population)), TOURNAMENT))][1]

    for born in range(budget):
        if born < POPULATION:
            child = random_tree(min(most, 7), rng)
        elif rng.random() < 0.3:
            child = crossover(parent(), parent(), most, rng)
        else:
            child = mutate(parent(), most, rng)
        measured = distance(child)
        # Trees of one distance are mostly one picture, and would crowd the others out.
        if born < POPULATION or all(measured != other for other, _ in population):
            population.append((measured, child))
            population.sort(key=lambda member: member[0])
            del population[POPULATION // 4 if born >= POPULATION else POPULATION :]
    return population[0][1]
    ### END SOLUTION
