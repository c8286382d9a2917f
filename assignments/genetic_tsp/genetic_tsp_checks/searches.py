"""The promises about evolve and anneal."""

import math
from statistics import fmean

from tsp_maps import Country, Tour

from genetic_tsp_checks.jobs import Job
from genetic_tsp_checks.mirages import Bargain
from genetic_tsp_checks.operators import OTHER_CHANCE
from genetic_tsp_checks.runs import NOTING, UNCOUNTED, Meter, Run, run
from genetic_tsp_checks.tours import edge_bits
from searchkit.answers import show
from searchkit.failure import charged_to, fail
from searchkit.solution import Solution

BARS = (1.1, 1.2, 1.3, 1.4, 1.5)  # for the mean of length / optimum, after each map

FORGETS = "The search loses track of the shortest tour that it has measured."
GIVES_UP = "The search stops with most of its budget unspent."
WANDERS = "Short tours are not held on to and built upon, or the search is stuck early."


def search(solution: Solution, job: Job, attempt: int = 1) -> Run:
    """Run a search on a real map. Its answer must be no longer than any tour that it measured."""

    def checked() -> Run:
        found = run(solution, solution.question, Meter(job))
        if found.length > min(found.meter.lengths, default=math.inf):
            problem, tour = _forgotten(found)
            found.fail(problem, FORGETS, ("You had measured", tour))
        return found

    with charged_to("answer"):
        return solution.remember((solution.question, job, attempt), checked)


def _forgotten(found: Run) -> tuple[str, Tour]:
    call, length, tour = found.meter.records()[-1]
    problem = (
        f"It returned a tour of length {found.length:,}, but call {call:,} of its "
        f"{len(found.meter.tours):,} had measured one of {length:,}: {show(tour)}."
    )
    return problem, tour


def expect_bargain_kept(solution: Solution, job: Job, number: int | None) -> Run:
    """Make one of the different tours that it measures the shortest: this number, or the last."""
    if number is None:
        rehearsal = expect_bargain_kept(solution, job, 0)
        number = len(set(map(edge_bits, rehearsal.meter.tours)))
    return expect_best_kept(solution, Meter(job, Bargain, number))


def expect_best_kept(solution: Solution, meter: Meter) -> Run:
    """Run a search on made-up lengths. Its answer must be no longer than any that it measured."""
    with charged_to("answer"):
        found = run(solution, solution.question, meter)
        if found.length > min(found.meter.lengths, default=math.inf):
            found.fail(_forgotten(found)[0], FORGETS)
    return found


def expect_only_rng(solution: Solution, job: Job) -> None:
    """The same seed gives the same search, and another seed gives another."""
    first, again = search(solution, job), search(solution, job, attempt=2)

    def program(*seeds: int) -> str:
        call = first.call("length", "seed")
        loop = f"for seed in {seeds}:\n    measured = []\n    print({call}, hash(str(measured)))"
        return first.program(*NOTING, loop)

    if first.tour != again.tour:
        fail(
            f"With the same seed, it returned {show(first.tour)} and then {show(again.tour)}.",
            misconception=OTHER_CHANCE,
            counterexample=program(job.seed, job.seed),
        )
    if first.meter.tours != again.meter.tours:
        fail(
            "Run twice with the same seed, it measured different tours.",
            misconception=OTHER_CHANCE,
            counterexample=program(job.seed, job.seed),
        )
    # It is fair to list all the tours of a few cities.
    if len(job.points) <= 10 or not first.meter.tours:
        return
    if first.meter.tours == search(solution, job._replace(seed=job.seed + 1)).meter.tours:
        fail(
            "With two different seeds, it measured just the same tours.",
            misconception="The search makes no use of rng.",
            counterexample=program(job.seed, job.seed + 1),
        )


def expect_within_budget(found: Run) -> None:
    """There were no more calls of length than the budget."""
    calls, budget = len(found.meter.tours), found.meter.job.budget
    if calls > budget:
        found.fail(f"It called length {calls:,} times on a budget of {budget:,}.", UNCOUNTED)


def expect_quality(solution: Solution, jobs: list[tuple[Job, Tour]]) -> None:
    """The mean of length / optimum gets under a bar. It stops once the last is out of reach."""
    results: list[tuple[float, Run, Tour]] = []
    for (job, best), bar in zip(jobs, BARS, strict=True):
        expect_within_budget(found := search(solution, job))
        results.append((found.length / Country(job.points).length(best), found, best))
        ratios = [ratio for ratio, _, _ in results]
        if fmean(ratios) <= bar:
            return
        if (mean := fmean(ratios + [1] * (len(jobs) - len(ratios)))) > BARS[-1]:
            break
    ratio, worst, shortest = max(results, key=lambda result: result[0])
    calls = len(worst.meter.tours)
    worst.fail(
        f"Its tours were {', '.join(f'{each:.2f}' for each in ratios)} times the optimum, "
        f"so the mean over {len(jobs)} maps is at least {mean:.3f}. It should be at most "
        f"{BARS[-1]}. On its worst map it made {calls:,} calls and returned "
        f"{worst.length:,}, where the optimum is {round(worst.length / ratio):,}.",
        GIVES_UP if calls < job.budget / 4 else WANDERS,
        ("The optimum", shortest),
    )
