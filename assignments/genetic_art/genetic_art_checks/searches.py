"""A distance that notes what it is asked, and the promises of evolve."""

import zlib
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from formulas import Tree, size

from genetic_art_checks.canvas import distance_to, target_of
from genetic_art_checks.pictures import progress
from genetic_art_checks.surgery import OTHER_CHANCE
from genetic_art_checks.trees import as_tree, show
from searchkit.answers import count
from searchkit.arguments import Given, Hosted, Seeded
from searchkit.causes import Corner, Inquiry, cause
from searchkit.failure import charged_to, fail
from searchkit.solution import Solution

BUDGET, MOST, TARGETS, MEAN, LEAD = 3000, 40, 12, 0.4, 0.5

PAIR = "A pair of a tree and its distance is returned, where only the tree is asked for."
FARTHEST = "The farthest tree is returned, and not the nearest."
FORGETS = "The nearest tree that was measured is not kept to the end."
ONE_TOO_MANY = "The budget is checked one call too late."


class Search(NamedTuple):
    seed: int
    budget: int = BUDGET
    most: int = MOST
    kind: str = "target"


def search(rng: Random, budget: int, most: int, distance: str) -> Search:
    return Search(rng.randrange(10**6), budget, most, distance)


def smaller(case: Search) -> Iterator[Search]:
    for budget in sorted({10, case.budget // 2, case.budget * 3 // 4, case.budget - 1}):
        if 10 <= budget < case.budget:
            yield case._replace(budget=budget)


def _noise(seed: int, tree: Tree) -> float:
    return zlib.crc32(repr((seed, tree)).encode()) % 10**6 / 1000


class Gauge(Hosted):
    """`log` has (distance, tree) for each call."""

    def __init__(self, seed: int, budget: int, most: int, kind: str) -> None:
        super().__init__()
        self.case, self.log = Search(seed, budget, most, kind), list[tuple[float, Tree]]()
        measures: dict[str, Callable[[Tree], float]] = {
            "target": distance_to(target_of(seed)),
            "noise": lambda tree: _noise(seed, tree),
            "faint": lambda tree: 0.5 + _noise(seed, tree) / 10**14,
            "large": lambda tree: 1 + 0.001 / size(tree),
            "flat": lambda _: 0.5,
        }
        self.measure = measures[kind]

    def source(self) -> Given:
        return Given(Gauge, *self.case)

    def distance(self, tree: Tree) -> float:
        if len(self.log) == (most := 2 * self.case.budget + 200):
            fail(f"It was stopped after {most:,} calls, with a budget of {self.case.budget}.")
        self.log.append((self.measure(as_tree(tree, self.case.most, "It measured")), tree))
        return self.log[-1][0]


def run(solution: Solution, case: Search) -> tuple[Gauge, Tree]:
    gauge = Gauge(*case)
    arguments = {"budget": case.budget, "most": case.most, "rng": Seeded(case.seed // 7)}
    answer = solution.call("evolve", distance=gauge.method("distance"), **arguments)
    if isinstance(answer, tuple) and (answer in gauge.log or answer[::-1] in gauge.log):
        fail(f"It returned {show(answer)}, which is not a tree.", misconception=PAIR)
    return gauge, as_tree(answer, case.most)


def expect_nearest(gauge: Gauge, tree: Tree) -> None:
    distances, found = [distance for distance, _ in gauge.log], gauge.measure(tree)
    if not distances:
        fail(f"It returned {show(tree)}, and had measured no tree at all.")
    if found > (least := min(distances)):
        number = distances.index(least)
        fail(
            f"It returned {show(tree)}, at a distance of {found}. But call {number + 1} of "
            f"{len(distances)} had measured {show(gauge.log[number][1])}, at {least}.",
            misconception=FARTHEST if found == max(distances) else FORGETS * (found in distances),
        )


def expect_repeatable(solution: Solution, case: Search, tree: Tree) -> None:
    if (again := run(solution, case)[1]) != tree:
        problem = f"With the same seed, it returned first {show(tree)} and then {show(again)}."
        fail(problem, misconception=OTHER_CHANCE)


def expect_within_budget(gauge: Gauge) -> None:
    if (calls := len(gauge.log)) > (budget := gauge.case.budget):
        problem = f"It made {count(calls, 'call')} of distance, with a budget of {budget}."
        fail(problem, misconception=ONE_TOO_MANY * (calls == budget + 1))


def expect_quality(solution: Solution, seed: int) -> None:
    rng, distances = Random(seed), list[float]()
    while len(distances) < TARGETS and sum(distances) <= MEAN * TARGETS:
        with charged_to("answer"):
            gauge, tree = run(solution, Search(rng.randrange(10**6)))
            expect_nearest(gauge, tree)
        distances.append(gauge.measure(tree))
        if sum(distances) <= MEAN * len(distances) - LEAD * (len(distances) < TARGETS):
            return
    fail(
        f"Its distances were {', '.join(f'{each:.2f}' for each in distances)}, so the mean of "
        f"{TARGETS} is above {MEAN}. In the last run it made {len(gauge.log):,} calls, on "
        f"{len({tree for _, tree in gauge.log}):,} different trees.",
        picture=lambda: progress(gauge.case.seed, gauge.log),
    )


def _log(inquiry: Inquiry, kind: str = "target") -> list[tuple[float, Tree]]:
    case = Search(1, kind=kind)
    return inquiry.solution.remember(case, lambda: run(inquiry.solution, case))[0].log


@cause
def stops_early(inquiry: Inquiry) -> str | None:
    """The search stops with most of its budget unspent."""
    calls = len(_log(inquiry))
    return (
        f"It made {count(calls, 'call')}, of the {BUDGET:,} allowed."
        if calls < BUDGET / 4
        else None
    )


@cause
def never_selects(inquiry: Inquiry) -> str | None:
    """The distances play no part in which trees are tried, so it is a random search."""
    trees = [[tree for _, tree in _log(inquiry, kind)] for kind in ("target", "noise")]
    if trees[0] == trees[1]:
        return "It measured just the same trees when the distances were as good as random."
    return None


@cause
def breeds_the_worst(inquiry: Inquiry) -> str | None:
    """The farthest trees are favoured as parents, and not the nearest."""
    distances = [distance for distance, _ in _log(inquiry)]
    first, last = fmean(distances[:50]), fmean(distances[-500:])
    if last > 1.3 * first:
        return f"The mean distance rose from {first:.1f} at the start to {last:.1f} at the end."
    return None


@cause
def measures_again(inquiry: Inquiry) -> str | None:
    """Most of the budget goes on trees that have been measured before."""
    trees = [tree for _, tree in _log(inquiry)]
    if (different := len(set(trees))) < len(trees) / 4:
        return f"Its {len(trees):,} calls were on only {count(different, 'different tree')}."
    return None


@cause
def compares_trees(inquiry: Inquiry) -> str | None:
    """Two trees are compared with `<` when their distances tie. Sort with a `key`."""
    failure = inquiry.failure
    if failure.exception == "TypeError" and "not supported between" in failure.problem:
        cases = (inquiry.case._replace(budget=12, most=9, kind=kind) for kind in ("flat", "noise"))
        if [bool(inquiry.fails(case)) for case in cases] == [True, False]:
            return "It fails when every distance is the same, and not when they all differ."
    return None


CAUSES = [compares_trees, stops_early, never_selects, breeds_the_worst, measures_again]
SHORT = Corner("the budget is under 10", lambda case: case.budget < 10)
