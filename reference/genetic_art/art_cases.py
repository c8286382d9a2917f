"""Trees that are drawn by chance, and the cases that are made of them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import art_oracles as oracles
import solution as reference
from formulas import BRANCHES, VARIABLES, Tree, size
from genetic_art_checks.surgery import Job
from genetic_art_checks.values import SLIPS

from searchkit.worked import Worked

NUMBERS = {
    "ordinary": [2, 3, -1, 0.5, -2.5, 1.25, 7],
    "zero": [0, 0.0, 0, 1, -3],
    "tiny": [1e-7, -1e-12, 3e-300, 5e-324, 2],
    "large": [800, -800, 12, 15, 2000, 999_999.5, -1_000_000, 1_000_000],
}


def tree_of(
    rng: Random, nodes: int, shape: str, numbers: Sequence[float] = (2, 0.5, -1.5, 0, 3)
) -> Tree:
    """A tree of just so many nodes."""
    operators = [name for name, count in BRANCHES.items() if count < nodes]
    if not operators:
        return rng.choice(
            ["x", "x", 1] if shape == "repeats" else [rng.choice(VARIABLES), rng.choice(numbers)]
        )
    count, shares = BRANCHES[name := rng.choice(operators)], []
    if shape == "repeats" and (nodes - 1) % count == 0:
        return (name, *[tree_of(rng, (nodes - 1) // count, shape, numbers)] * count)
    shares, favourite = [1] * count, rng.randrange(count)
    for _ in range(nodes - 1 - count):
        shares[favourite if shape == "thin" else rng.randrange(count)] += 1
    return (name, *(tree_of(rng, share, shape, numbers) for share in shares))


def work_out(question: str, **arguments: Any) -> Worked:
    return Worked.out(getattr(oracles, question), SLIPS, **arguments)


def _worked(**arguments: Any) -> Worked | None:
    if not oracles.is_stable(Random(0), **arguments):
        return None
    return work_out("evaluate", **arguments)


def point(rng: Random, nodes: int, shape: str, numbers: str) -> Worked:
    while True:
        x, y = (rng.choice([0.0, 1.0, -1.0, 0.25, -0.5, 0.75, 0.3]) for _ in "xy")
        tree = tree_of(rng, nodes, shape, NUMBERS[numbers])
        if case := _worked(tree=tree, x=x, y=y, c=rng.choice([-1, 0, 1])):
            return case


def extreme(rng: Random) -> Worked:
    """One operator on awkward numbers, below another that shows whether it was clamped."""
    while True:
        name, pool = (
            rng.choice(list(BRANCHES)),
            [*NUMBERS["large"], -2000, 13.5, *NUMBERS["tiny"], 0, -3],
        )
        inner = (name, *rng.choices(pool, k=BRANCHES[name]))
        tree = rng.choice([inner, ("div", inner, 1000), ("sqrt", inner), ("log", inner)])
        if case := _worked(tree=tree, x=0.5, y=-1.0, c=1):
            return case


def ladders(rng: Random) -> Iterator[Worked]:
    """Each operator on numbers of every size, so that a guard in the wrong place shows."""
    steps = [n / 2 + round(rng.uniform(0, 0.3), 2) for n in range(-44, 44)]
    sizes = [rng.choice([-1, 1]) * rng.randint(1, 9) * 10.0**n for n in range(-20, 6)]
    trees: list[Tree] = [("exp", a) for a in (*steps, 13.8, 13.82, 709, 710)]
    trees += [(name, a) for name in ("sin", "log", "sqrt") for a in sizes]
    trees += [tree for a in sizes for tree in (("div", a, 3 * abs(a) / 10), ("if", a, 1, 2))]
    trees += [("mul", a, b) for a in (999, -999, 1001, -1001) for b in (1000, -1000)]
    return filter(None, (_worked(tree=tree, x=0.5, y=-1.0, c=1) for tree in trees))


def twin_points(rng: Random, case: Worked) -> Iterator[Worked]:
    """The same tree at a point that differs in one respect."""
    for name in "xyc":
        other = rng.choice([each for each in (-1, 0, 1) if each != case.arguments[name]])
        yield from filter(None, [_worked(**case.arguments | {name: other})])


def _smaller_trees(tree: Tree) -> Iterator[Tree]:
    parts = sorted(reference.subtrees(tree).items(), key=lambda part: size(part[1]))
    yield from dict.fromkeys(each for _, each in parts[:-1])
    for path, part in reversed(parts[:-1]):
        for less in (*part[1:], "y") if isinstance(part, tuple) else ():
            yield reference.graft(tree, path, less)


def smaller_point(case: Worked) -> Iterator[Worked]:
    trees = _smaller_trees(case.arguments["tree"])
    return filter(None, (_worked(**case.arguments | {"tree": tree}) for tree in trees))


def one_tree(rng: Random, nodes: int, shape: str) -> Job:
    return Job((tree_of(rng, nodes, shape),))


def graft(rng: Random, nodes: int, shape: str) -> Job:
    tree, branch = tree_of(rng, nodes, shape), tree_of(rng, rng.choice([1, 1, 3, 9]), shape)
    paths = list(reference.subtrees(tree))
    return Job((tree, branch), path=rng.choice([rng.choice(paths), max(paths, key=len)]))


def breeding(rng: Random, parents: int, nodes: int, room: int, shape: str) -> Job:
    trees = [tree_of(rng, nodes, shape), tree_of(rng, rng.randint((nodes + 1) // 2, nodes), shape)]
    trees = [trees[0]] * parents if rng.random() < 0.1 else rng.sample(trees[:parents], parents)
    return Job(tuple(trees), nodes + room, seed=rng.randrange(1000))


def smaller_job(job: Job) -> Iterator[Job]:
    room = job.most - max(map(size, job.trees))
    for which, tree in enumerate(job.trees):
        if job.path and not which:
            yield job._replace(trees=(tree[job.path[0]], job.trees[1]), path=job.path[1:])
        for less in _smaller_trees(tree):
            trees = (*job.trees[:which], less, *job.trees[which + 1 :])
            if job.path in reference.subtrees(trees[0]):
                yield job._replace(trees=trees, most=job.most and max(map(size, trees)) + room)
