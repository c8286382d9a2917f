"""How often chance alone makes a right solution of genetic_tsp fail a check.

    python benchmarks/false_rejects.py [QUESTION...]

A check that depends on chance sums independent draws. So this samples single draws, on the checks'
own inputs, and bounds the tail of their sum. docs/chance.md explains the method.
"""

import argparse
import contextlib
import functools
import importlib
import io
import math
import runpy
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

from autograder.course import Course
from searchkit._marking.namespaces import make_importable
from searchkit._views.tables import print_table

NAME = "genetic_tsp"
ROOT = Path(__file__).resolve().parent.parent
COURSE = Course.load(ROOT)
make_importable(COURSE.assignments[NAME].folder)
maps = importlib.import_module("tsp_maps")
tours, trials, operators, jobs, searches = (
    importlib.import_module(f"{NAME}_checks.{name}")
    for name in ("tours", "trials", "operators", "jobs", "searches")
)

PROMISED = 1e-3
CAUTION = 3  # each estimate is moved this many standard errors towards failure
RESAMPLES = 10_000
GRADINGS = (2, 6, 20, 60)  # the sample grows only while its bound is too high

Function = Callable[..., Any]
Measured = tuple[str, float]  # what was seen, and a bound on the chance of failing one grading


def at_most(hits: int, sampled: int, limit: int, draws: int) -> float:
    """The chance of at most `limit` hits in `draws`, at the low end of Wilson's interval."""
    spread = CAUTION * math.sqrt(hits * (1 - hits / sampled) + CAUTION**2 / 4)
    p = (hits + CAUTION**2 / 2 - spread) / (sampled + CAUTION**2)
    if p <= 0:
        return 1
    return sum(
        math.exp(
            math.lgamma(draws + 1) - math.lgamma(k + 1) - math.lgamma(draws - k + 1)
            + k * math.log(p) + (draws - k) * math.log1p(-p)
        )
        for k in range(limit + 1)
    )  # fmt: skip


def mean_below(sample: Sequence[int], limit: float, draws: int) -> float:
    """Chernoff's bound on the chance that the mean of `draws` falls below `limit`."""
    limit += CAUTION * stdev(sample) / math.sqrt(len(sample))
    counts = Counter(sample)
    moments = (
        sum(times * math.exp(t / 100 * (limit - x)) for x, times in counts.items()) / len(sample)
        for t in range(200)
    )
    return float(min(moments) ** draws)


def gamma_mean_above(sample: Sequence[float], limit: float, draws: int) -> float:
    """Chernoff's bound for a gamma distribution, which has a longer tail than any sample."""
    deviation = stdev(sample)
    mean = fmean(sample) + CAUTION * deviation / math.sqrt(len(sample))
    deviation *= 1 + CAUTION / math.sqrt(2 * len(sample))
    shape, ratio = draws * (mean / deviation) ** 2, limit / mean
    return math.exp(-shape * (ratio - 1 - math.log(ratio))) if ratio > 1 else 1


def answers(function: Function, draw: Function, gradings: int) -> Iterator[tuple[Any, list[int]]]:
    """Each draw's arguments and answer."""
    for grading in range(gradings):
        for *arguments, seed in draw(grading):
            yield arguments, [int(city) for city in function(*arguments, Random(seed))]


def measure_mutate(mutate: Function, gradings: int) -> Measured:
    draws, changed, moved = trials.MUTATIONS, 0, Counter[int]()
    for (old,), new in answers(mutate, trials.mutation_trials, gradings):
        lost = len(tours.edges(old) - tours.edges(new))
        if lost > operators.MOST_EDGES_LOST:
            return f"loses {lost} edges", 1
        changed += lost > 0
        moved.update(
            i
            for i, city in enumerate(old)
            if operators.surroundings(old, city) != operators.surroundings(new, city)
        )
    sampled = gradings * draws
    risk = at_most(changed, sampled, draws // 2, draws)
    risk += sum(at_most(moved[i], sampled, 0, draws) for i in range(trials.CITIES))
    return f"{changed / sampled:.1%} change an edge", risk


def measure_crossover(crossover: Function, gradings: int) -> Measured:
    draws, least = trials.CROSSINGS, operators.LEAST_MEAN
    found = [
        operators.shares(a, b, child)
        for (a, b), child in answers(crossover, trials.crossover_trials, gradings)
    ]
    mixed = sum(min(a.gift, b.gift) >= operators.LEAST_GIFT for a, b in found)
    risk, means = at_most(mixed, len(found), operators.LEAST_MIXED - 1, draws), []
    for parent in zip(*found):
        either = [share.edges for share in parent], [share.positions for share in parent]
        risk += min(mean_below(sample, least, draws) for sample in either)
        means.append(max(map(fmean, either)))
    return f"{min(means):.2f} from the lesser parent, {mixed / len(found):.1%} blend", risk


def measure_select(select: Function, gradings: int) -> Measured:
    draws = trials.SELECTIONS
    chosen = Counter(
        lengths[population.index(member)]
        for (population, lengths), member in answers(select, trials.selection_trials, gradings)
    )
    sampled, shortest = chosen.total(), chosen[trials.LENGTHS[0]]
    shorter = sum(chosen[length] for length in trials.LENGTHS[:5])
    risk = at_most(shorter, sampled, operators.LEAST_SHORTER_HALF - 1, draws)
    risk += at_most(sampled - shortest, sampled, draws - operators.MOST_SHORTEST - 1, draws)
    return f"shorter five {shorter / sampled:.1%}, shortest {shortest / sampled:.1%}", risk


@functools.cache
def exam(seed: int) -> Any:
    return jobs.exam(Random(seed))


def measure_search(search: Function, gradings: int) -> Measured:
    """It ignores the chance of passing early, which can only help."""
    ratios = []
    for job, best in (each for seed in range(gradings) for each in exam(seed)):
        country = maps.Country(job.points)
        with contextlib.redirect_stdout(io.StringIO()):
            tour = search(len(best), country.length, job.budget, Random(job.seed))
        ratios.append(country.length(tour) / country.length(best))
    rng, size, limit = Random(0), jobs.MAPS, searches.BARS[-1]
    failed = sum(fmean(rng.choices(ratios, k=size)) > limit for _ in range(RESAMPLES))
    risk = gamma_mean_above([ratio - 1 for ratio in ratios], limit - 1, size)
    seen = f"mean {fmean(ratios):.3f}, worst {max(ratios):.2f}, {failed} resamples fail"
    return seen, max(risk, failed / RESAMPLES)


def right_functions(question: str) -> dict[str, Function]:
    """The reference's function, every sample solution's, and the weak ones."""
    paths = [COURSE.solution(NAME), *sorted(COURSE.reference(NAME).glob("right/*.py"))]
    weak = runpy.run_path(str(ROOT / "benchmarks" / "weak_operators.py"))["WEAK"]
    found = {path.stem: runpy.run_path(str(path))[question] for path in paths}
    return found | {function.__name__: function for function in weak.get(question, ())}


def main() -> int:
    measures: dict[str, Callable[[Function, int], Measured]]
    measures = {"mutate": measure_mutate, "crossover": measure_crossover, "select": measure_select}
    measures |= {"evolve": measure_search, "anneal": measure_search}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("questions", nargs="*", metavar="QUESTION", help=", ".join(measures))
    options = parser.parse_args()
    if unknown := set(options.questions).difference(measures):
        parser.error(f"{min(unknown)} is not one of {', '.join(measures)}")
    rows, worst = [], 0.0
    for question in options.questions or measures:
        for name, function in right_functions(question).items():
            for gradings in GRADINGS:
                seen, risk = measures[question](function, gradings)
                if risk < PROMISED:
                    break
            bound = f"{risk:.0e}" if risk > 1e-12 else "< 1e-12"
            rows.append((question, name, gradings, seen, bound))
            worst = max(worst, risk)
    print_table(("question", "solution", "gradings", "seen", "false rejects, at most"), rows)
    return int(worst >= PROMISED)


if __name__ == "__main__":
    raise SystemExit(main())
