"""The promises about evolve and anneal."""

import math
from statistics import fmean

from tsp_maps import Country, Tour

from genetic_tsp_checks.jobs import LEAST_BUDGET, Job
from genetic_tsp_checks.mirages import Bargain, Plateau
from genetic_tsp_checks.operators import OTHER_CHANCE
from genetic_tsp_checks.restarts import clearest_restart, starts
from genetic_tsp_checks.runs import NOTING, UNCOUNTED, Meter, Run, measures_the_same, run
from genetic_tsp_checks.tours import edge_bits
from searchkit.answers import show
from searchkit.failure import charged_to, fail
from searchkit.solution import Solution

BARS = (1.1, 1.2, 1.3, 1.4, 1.5)  # for the mean of length / optimum, after each map
FIRST_FEW = 4  # tours that are each made the bargain, whatever the search
STALL = 2400  # calls of a stalled run that are repeated, even if it never restarts
PROBING = 15_000  # calls to spend on the runs that aim at a restart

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


def expect_bargain_kept(solution: Solution, job: Job, number: int) -> Run:
    """Make one of the different tours that it measures the shortest: the one of this number."""
    return expect_best_kept(solution, Meter(job, Bargain, number))


def expect_seams_kept(solution: Solution, job: Job) -> None:
    """Make a bargain of each call where one part of a search hands over to the next.

    A rehearsal shows where they are: after the opening, around a restart, and at the end.
    """
    tours = expect_bargain_kept(solution, job, 0).meter.tours
    calls = {len(tours)}
    for first, last in filter(None, [*starts(tours)[:1], clearest_restart(tours)]):
        calls |= {first - 1, first, last, last + 1}
    edges = list(map(edge_bits, tours))
    for number in sorted({len(set(edges[:call])) for call in calls}):
        if number > FIRST_FEW:
            expect_bargain_kept(solution, job, number)


def expect_stall_survived(solution: Solution, job: Job) -> None:
    """A stalled run keeps every promise. If it restarts, further runs aim at that moment."""
    found = expect_best_kept(solution, Meter(job, Plateau))
    restart = clearest_restart(found.meter.tours[: Plateau.LEVEL], after=LEAST_BUDGET)
    _expect_repeated(solution, found, max(STALL, restart.last + 1 if restart else 0))
    expect_within_budget(found)
    if not restart:
        return
    first, last = restart
    # Budgets with no room for the restart, and then bargains in it and on either side of it.
    meters = [Meter(job._replace(budget=end - 1), Plateau) for end in sorted({first, last})]
    roomy = job._replace(budget=min(job.budget, last + 100))
    calls = dict.fromkeys([last, last + 1, first - 1, first])
    meters += [Meter(roomy, Plateau, call) for call in calls]
    for meter in meters[: PROBING // last]:
        expect_within_budget(expect_best_kept(solution, meter))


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
    if first.tour != again.tour:
        fail(
            f"With the same seed, it returned {show(first.tour)} and then {show(again.tour)}.",
            misconception=OTHER_CHANCE,
            counterexample=_reruns(first, job.seed, job.seed),
        )
    if first.meter.tours != again.meter.tours:
        fail(
            "Run twice with the same seed, it measured different tours.",
            misconception=OTHER_CHANCE,
            counterexample=_reruns(first, job.seed, job.seed),
        )
    # It is fair to list all the tours of a few cities.
    if len(job.points) <= 10 or not first.meter.tours:
        return
    if measures_the_same(solution, first, job.seed + 1, len(first.meter.tours)):
        fail(
            "With two different seeds, it measured just the same tours.",
            misconception="The search makes no use of rng.",
            counterexample=_reruns(first, job.seed, job.seed + 1),
        )


def _expect_repeated(solution: Solution, found: Run, calls: int) -> None:
    """Call it in the case that made `found`: the first call of every case seeds `random` alike."""
    seed = found.meter.job.seed
    with charged_to("answer"):
        if not measures_the_same(solution, found, seed, calls):
            fail(
                "Run twice with the same seed, it measured different tours in a long search.",
                misconception=OTHER_CHANCE,
                counterexample=_reruns(found, seed, seed),
            )


def _reruns(found: Run, *seeds: int) -> str:
    call = found.call("length", "seed")
    return found.program(
        "unused = deepcopy(country)",
        *NOTING,
        f"for seed in {seeds}:",
        "    country, measured = deepcopy(unused), []",
        f"    print({call}, hash(str(measured)))",
        imports=("from copy import deepcopy",),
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
        found = search(solution, job)
        # A search may freeze on a real map, though it never does among ties.
        if not results and (restart := clearest_restart(found.meter.tours)):
            _expect_repeated(solution, found, restart.last + 1)
        expect_within_budget(found)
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
