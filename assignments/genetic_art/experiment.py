"""Sets your evolution beside a random search, and replays its best pictures."""

import argparse
import itertools
import math
from random import Random
from statistics import fmean

import genetic_art as yours
from formulas import Tree, as_text, size
from genetic_art_checks.canvas import distance_to, target_of
from genetic_art_checks.pictures import progress

from searchkit.experiments import run_experiment, show_pictures, show_plot, show_table

BUDGET, MOST, ROOMY, TREES = 3000, 40, 150, 1000
POINTS = list(itertools.product([-1, -0.5, 0, 0.5, 1], [-1, -0.5, 0, 0.5, 1], [-1, 0, 1]))
Log = list[tuple[float, Tree]]


def needs_a_guard(tree: Tree) -> bool:
    """Whether ordinary arithmetic would raise an error at one of the points."""
    for node in yours.subtrees(tree).values():
        if isinstance(node, tuple) and node[0] in ("div", "log", "sqrt", "exp"):
            ordinary = getattr(math, node[0], lambda divisor: 1 / divisor)
            try:
                for point in POINTS:
                    ordinary(yours.evaluate(node[-1], *point))
            except (ArithmeticError, ValueError):
                return True
    return False


def evolution(seed: int, most: int) -> Log:
    """Every tree that your evolve measures, with its distance."""
    distance, log = distance_to(target_of(seed)), Log()

    def noted(tree: Tree) -> float:
        log.append((distance(tree), tree))
        return log[-1][0]

    yours.evolve(noted, BUDGET, most, Random(seed))
    return log


def main() -> None:
    """Run the three parts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="picks the target and the searches")
    seed = parser.parse_args().seed
    rng, target = Random(seed), target_of(seed)
    trees = [yours.random_tree(15, rng) for _ in range(BUDGET)]
    failing = sum(map(needs_a_guard, trees[:TREES]))
    print(f"Ordinary arithmetic fails somewhere on {failing} of {TREES:,} random trees.\n")

    logs = {f"evolve, most {most}": evolution(seed, most) for most in (MOST, ROOMY)}
    logs["random trees"] = list(zip(map(distance_to(target), trees), trees))
    lines, rows = {}, []
    for name, log in logs.items():
        lines[name] = list(enumerate(itertools.accumulate((d for d, _ in log), min), 1))
        thirds = (log[n * len(log) // 3 : (n + 1) * len(log) // 3] for n in range(3))
        sizes = (round(fmean([size(tree) for _, tree in third] or [0])) for third in thirds)
        rows.append((name, min((d for d, _ in log), default=math.inf), *sizes))
    header = ("search", "distance", "size: first third", "second", "last")
    show_table("The nearest tree, and the mean size of those measured", header, rows)
    show_plot("distances", "The nearest so far", lines, "trees measured", "distance")
    if log := logs[f"evolve, most {MOST}"]:
        _, best = min(log, key=lambda measured: measured[0])
        print(f"Your best is {as_text(best)}")
        show_pictures("evolution", progress(seed, log))


if __name__ == "__main__":
    run_experiment(main)
