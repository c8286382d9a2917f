"""The promises that chance is really used: every part of a tree gets its turn."""

from collections.abc import Callable, Sequence
from random import Random

from formulas import BRANCHES, VARIABLES, Path, Tree, size

from genetic_art_checks.pictures import draw
from genetic_art_checks.surgery import Job, draws, expect_child, graft_in
from genetic_art_checks.trees import at, nodes, place_of, relabelled, show, shuffled_labels
from searchkit.causes import Cause, Inquiry
from searchkit.failure import charged_to, fail
from searchkit.pictures import Picture
from searchkit.solution import Solution

Refuse = Callable[..., None]  # fails, with a problem, a misconception and a picture

SEEDLINGS, DRAWS, ROOMY = 600, 2000, 30
MUTATED = ("add", ("if", "x", 0.25, ("sin", "y")), ("mul", ("sqrt", "c"), ("sub", 1.5, "x")))
MUTATED_PATHS = "1 11 12 13 131 2 21 211 22 221 222"
MOTHER = ("add", ("if", "x", 0.25, ("sin", "y")), ("sqrt", ("sin", 0.75)))
MOTHER_PATHS = "1 11 12 13 131 2 21 211"
FATHER = ("div", ("exp", ("sub", "c", -1.5)), ("mul", ("log", 1.25), -0.5))
FATHER_PATHS = "1 11 111 112 2 21 211 22"

NO_LEAVES = "A leaf is never chosen."
ONLY_LEAVES = "Only leaves are ever chosen."
NO_THIRD = "The third branch of `if` is never chosen."
NO_LAST = "The last branch of an operator is never chosen."
NO_FIRST = "The first branch of an operator is never chosen."
NO_END = "The very last node is never chosen, so a bound is off by one."
SHALLOW = "Only the root's own branches are ever chosen."
NO_NUMBERS = "A leaf is never a number, or is always the same one."


def jobs(trees: Sequence[Tree], most: int) -> Callable[[Random], list[Job]]:
    def varied(rng: Random) -> list[Job]:
        labels = shuffled_labels(rng)
        return [Job(tuple(relabelled(t, labels) for t in trees), most, seed=rng.randrange(10**6))]

    return varied


def _paths(text: str) -> list[Path]:
    return [tuple(map(int, path)) for path in text.split()]


def _sample(solution: Solution, job: Job, count: int) -> tuple[list[Tree], Refuse]:
    with charged_to("answer"):
        trees = list(draws(solution, job, count))

    def refuse(
        problem: str, misconception: str = "", picture: Callable[[], Picture | None] | None = None
    ) -> None:
        names = ("mother", "father") if job.trees[1:] else ("tree",)
        given = dict(zip(names, job.trees))
        arguments = ", ".join([*given, str(job.most), "Random(seed)"])
        fail(
            f"In {count:,} draws, {problem}.",
            misconception=misconception,
            picture=picture,
            counterexample="from random import Random\n\n"
            f"from genetic_art import {solution.question}\n\n"
            + "".join(f"{name} = {tree!r}\n" for name, tree in given.items())
            + f"for seed in range({job.seed}, {job.seed + 20}):  # the first 20 draws\n"
            f"    print({solution.question}({arguments}))",
        )

    return trees, refuse


def _slip(tree: Tree, paths: list[Path], missed: list[Path]) -> str:
    kinds = {
        NO_LEAVES: lambda path: size(at(tree, path)) == 1,
        ONLY_LEAVES: lambda path: size(at(tree, path)) > 1,
        NO_THIRD: lambda path: 3 in path,
        NO_LAST: lambda path: any(n == len(at(tree, path[:d])) - 1 > 1 for d, n in enumerate(path)),
        NO_FIRST: lambda path: 1 in path,
        NO_END: lambda path: path == paths[-1],
        SHALLOW: lambda path: len(path) > 1,
    }
    return next((slip for slip, kind in kinds.items() if missed == list(filter(kind, paths))), "")


def _expect_all_chosen(
    refuse: Refuse, tree: Tree, paths: list[Path], missed: list[Path], what: str
) -> None:
    if missed:
        problem = f"the subtree {show(at(tree, missed[0]))}, at {missed[0]}, was never {what}"
        problem += f", nor were {len(missed) - 1} more" * (len(missed) > 1)
        refuse(problem, _slip(tree, paths, missed), lambda: draw({"tree": tree}, missed[0]))


def expect_some_chance(solution: Solution, job: Job) -> None:
    trees, refuse = _sample(solution, job, 60)
    if len(set(trees)) == 1:
        refuse(f"it always returned {show(trees[0])}")


def shape_of(tree: Tree) -> tuple[int, ...]:
    return tuple(len(node) if isinstance(node, tuple) else 0 for node in nodes(tree))


def expect_varied_trees(solution: Solution, job: Job) -> None:
    trees, refuse = _sample(solution, job, SEEDLINGS)
    labels = {
        node[0] if isinstance(node, tuple) else node for tree in trees for node in nodes(tree)
    }
    if absent := [name for name in (*BRANCHES, *VARIABLES) if name not in labels]:
        refuse(f"no tree had {' or '.join(map(show, absent))}")
    if sum(not isinstance(label, str) for label in labels) < 2:
        refuse("there were not two different numbers", NO_NUMBERS)
    if (different := len(set(map(shape_of, trees)))) < 40:
        refuse(f"there were only {different} different shapes, where 40 are needed")
    if (large := sum(size(tree) >= 8 for tree in trees)) < 30:
        refuse(f"only {large} trees had 8 nodes or more, where 30 are needed")


def expect_varied_mutants(solution: Solution, job: Job) -> None:
    [tree], (mutants, refuse) = job.trees, _sample(solution, job, DRAWS)
    places = [place_of(tree, mutant) for mutant in mutants]
    if (changed := DRAWS - places.count(None)) < DRAWS // 2:
        refuse(f"only {changed} changed the tree, where half must")
    if (local := changed - places.count(())) < DRAWS // 4:
        refuse(f"only {local} changes had a place below the root, where {DRAWS // 4} must")
    paths = _paths(MUTATED_PATHS)
    _expect_all_chosen(refuse, tree, paths, [p for p in paths if p not in places], "the place")
    for word, extreme in (("larger", max), ("smaller", min)):
        if extreme(size(tree), *map(size, mutants)) == size(tree):
            refuse(f"no mutant was {word} than the tree")


def expect_varied_children(solution: Solution, job: Job) -> None:
    children, refuse = _sample(solution, job, DRAWS)
    new = [child for child in children if child not in job.trees]
    if len(new) < DRAWS // 2:
        refuse(f"only {len(new)} children differed from both parents, where half must")
    sides, findings = list(zip(job.trees, map(_paths, (MOTHER_PATHS, FATHER_PATHS)))), []
    for (base, places), (donor, gifts) in (sides, sides[::-1]):
        grafts = {(p, at(c, p)) for c in set(new) if (p := graft_in(base, donor, c)) is not None}
        unused = [path for path in places if path not in {place for place, _ in grafts}]
        kept = [path for path in gifts if at(donor, path) not in {gift for _, gift in grafts}]
        findings.append(((base, places, unused, "the place"), (donor, gifts, kept, "grafted on")))
    with charged_to("answer"):
        for child in set(new):
            expect_child(job, child)
    for finding in min(findings, key=lambda both: len(both[0][2]) + len(both[1][2])):
        _expect_all_chosen(refuse, *finding)


def _borne_out(sentence: str) -> Cause:
    def experiment(inquiry: Inquiry) -> str | None:
        if inquiry.failure.misconception != sentence:
            return None
        again = inquiry.fails(inquiry.case._replace(seed=inquiry.case.seed + DRAWS))
        is_same = again and again.misconception == sentence
        return "That fits all the draws, and as many more from other seeds." if is_same else None

    return Cause(sentence, experiment)


_CHOOSING = (NO_LEAVES, ONLY_LEAVES, NO_THIRD, NO_LAST, NO_FIRST, NO_END, SHALLOW)
CAUSES = list(map(_borne_out, (*_CHOOSING, NO_NUMBERS)))
