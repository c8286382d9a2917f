"""Jobs for the functions that take trees apart or make them, and their promises."""

import itertools
from collections.abc import Iterable, Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

from formulas import Path, Tree, size

from genetic_art_checks.pictures import draw
from genetic_art_checks.trees import as_tree, at, nodes, place_of, relabelled, show, shuffled_labels
from searchkit.answers import frozen
from searchkit.arguments import Seeded
from searchkit.causes import Corner, Inquiry, cause
from searchkit.failure import Failure, fail
from searchkit.pictures import Picture
from searchkit.solution import Solution

DRAWS = 12
FROM_ZERO = "Branches are counted from 0, where a path counts them from 1."
NO_ROOT = "The root's path, (), is left out."
NO_LEAVES = "The leaves are left out."
BACKWARDS = "A path is built from the node up to the root."
NO_THIRD = "The third branch of `if` is left out."
BY_VALUE = "A subtree is found by what it is, and not by its path, so equal subtrees get mixed up."
OTHER_CHANCE = (
    "Something other than the arguments, such as the `random` module, affects the result."
)


class Job(NamedTuple):
    trees: tuple[Tree, ...] = ()
    most: int = 0
    path: Path = ()
    seed: int = 0


def disguised(rng: Random, job: Job) -> Job:
    labels = shuffled_labels(rng)
    trees = tuple(relabelled(tree, labels) for tree in job.trees)
    return job._replace(trees=trees, seed=rng.randrange(1000))


def every_small_graft() -> Iterator[Job]:
    trees = (("if", "x", "x", 0), ("if", 0.0, ("if", 1, 1.0, "c"), "y"))
    paths = ((), (1,), (2,), (3,), (2, 1), (2, 2), (2, 3))
    for tree, branch, path in itertools.product(trees, ("y", 0, ("sin", 0)), paths):
        if _is_path(tree, path):
            yield Job((tree, branch), path=path)


def _is_path(tree: Tree, path: Path) -> bool:
    for place in path if isinstance(path, tuple) else [None]:
        if not (isinstance(tree, tuple) and type(place) is int and 0 < place < len(tree)):
            return False
        tree = tree[place]
    return True


def _slip(tree: Tree, answer: Any) -> str:
    """As many paths as there are nodes, each to the right subtree, are all the paths."""

    def fit(paths: Iterable[Path]) -> bool:
        return all(
            _is_path(tree, p) and at(tree, p) == answer[key] for key, p in zip(answer, paths)
        )

    if not all(isinstance(path, tuple) and all(type(n) is int for n in path) for path in answer):
        return ""
    every, is_whole, is_sound = nodes(tree), len(answer) == size(tree), fit(answer)
    fits = {
        FROM_ZERO: is_whole and fit(tuple(n + 1 for n in path) for path in answer),
        BACKWARDS: is_whole and fit(path[::-1] for path in answer),
        NO_ROOT: is_sound and () not in answer and len(answer) == size(tree) - 1,
        NO_LEAVES: is_sound
        and len(answer) == sum(isinstance(node, tuple) for node in every)
        and all(isinstance(each, tuple) for each in answer.values()),
        BY_VALUE: is_sound and set(answer.values()) == set(every),
        NO_THIRD: is_sound
        and not any(3 in path for path in answer)
        and any(_is_path(tree, (*path, 3)) for path in answer),
    }
    return next((slip for slip in fits if fits[slip]), "")


def expect_subtrees(tree: Tree, answer: Any) -> None:
    if not isinstance(answer, dict):
        fail(f"The answer should be a dictionary, but it is {show(answer)}.")
    answer = {path: frozen(each) for path, each in answer.items()}

    def refuse(problem: str) -> None:
        fail(f"It returned {show(answer)}, but {problem}.", misconception=_slip(tree, answer))

    for path, subtree in answer.items():
        if not _is_path(tree, path):
            refuse(f"{show(path)} is no path of the tree")
        if subtree != at(tree, path):
            refuse(f"the subtree at {path} is {show(at(tree, path))}")
    for path in [(), *((*path, place) for path in answer for place in (1, 2, 3))]:
        if path not in answer and _is_path(tree, path):
            refuse(f"the path {path} is missing")


def expect_graft(job: Job, answer: Any) -> None:
    (tree, branch), new = job.trees, as_tree(answer)
    place, depth = place_of(tree, new), len(job.path)
    is_there = _is_path(new, job.path) and at(new, job.path) == branch
    if is_there and (place is None or place[:depth] == job.path):
        return
    problem = "it has changed elsewhere too" if is_there else "the branch is not at the path"
    is_a_twin = nodes(tree).count(at(tree, job.path)) > 1 and branch in nodes(new)
    fail(
        f"It returned {show(new)}, but {problem}.",
        misconception=BY_VALUE * is_a_twin,
        picture=lambda: draw({"tree": tree, "branch": branch, "yours": new}, job.path),
    )


def draws(solution: Solution, job: Job, count: int = DRAWS) -> Iterator[Tree]:
    """The trees that a function makes, from so many seeds in a row."""
    labels = {0: "", 1: "tree, ", 2: "mother, father, "}[len(job.trees)] + "most, rng"
    rows = ((*job.trees, job.most, Seeded(job.seed + n)) for n in range(count))
    return (
        as_tree(answer, job.most, made_of=job.trees)
        for _, answer in solution.sweep(solution.question, labels, rows)
    )


def expect_repeatable(solution: Solution, job: Job) -> None:
    for first, second in zip(list(draws(solution, job)), draws(solution, job)):
        if first != second:
            problem = (
                f"With the same seed, it returned first {show(first)} and then {show(second)}."
            )
            fail(problem, misconception=OTHER_CHANCE)


def graft_in(base: Tree, donor: Tree, child: Tree) -> Path | None:
    """The deepest path at which a subtree of the donor explains the child, or None."""
    place, gifts = place_of(base, child) or (), nodes(donor)
    above = (place[:depth] for depth in range(len(place), -1, -1))
    return next((path for path in above if at(child, path) in gifts), None)


def expect_child(job: Job, child: Tree) -> None:
    mother, father = job.trees
    if child in job.trees:
        return
    if graft_in(mother, father, child) is None and graft_in(father, mother, child) is None:
        fail(
            f"It returned {show(child)}, which is neither parent with one subtree of the other.",
            picture=lambda: draw({"mother": mother, "father": father, "child": child}),
        )


def draw_job(job: Job) -> Picture | None:
    titles = (
        ("tree", "branch") if not job.most else ("mother", "father") if job.trees[1:] else ("tree",)
    )
    return draw(dict(zip(titles, job.trees)), job.path or None) if job.trees else None


@cause
def ignores_most(inquiry: Inquiry) -> str | None:
    """`most` is not used: it makes the same trees whatever is allowed."""
    job, solution = inquiry.case, inquiry.solution
    labels = (), ("tree",), ("mother", "father")
    given, least = dict.fromkeys(labels[len(job.trees)], ("add", "x", ("mul", "y", "c"))), 5

    def made(most: int) -> list[Any]:
        call = partial(solution.call, solution.question, **given, most=most)
        return [call(rng=Seeded(seed)) for seed in range(job.seed, job.seed + 40)]

    trees, roomy = made(least), 50
    if trees == made(roomy) and any(size(tree) > least for tree in trees):
        return f"For 40 seeds, it returned the same with a `most` of {least} as of {roomy}."
    return None


def _without_zeros(job: Job) -> Job:
    return job._replace(trees=tuple(relabelled(tree, {0: 7}) for tree in job.trees))


TIGHT = Corner("at most 3 nodes are allowed", lambda job: job.most <= 3)
LEAF = Corner("a tree is a single leaf", lambda job: 1 in map(size, job.trees))
ROOT = Corner("the path is empty", lambda job: not job.path)
ZERO = Corner(
    "a leaf is the number 0",
    lambda job: any(0 in nodes(tree) for tree in job.trees),
    _without_zeros,
    "The leaf 0 is taken for no tree at all.",
)
