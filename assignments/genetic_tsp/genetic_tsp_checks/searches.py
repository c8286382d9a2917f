"""The promises about evolve and anneal, whose every call of `length` is answered by the check."""

import math
from dataclasses import dataclass
from random import Random
from typing import Any, NoReturn

from tsp_maps import Country, Tour, scatter

from genetic_tsp_checks.operators import OTHER_CHANCE
from genetic_tsp_checks.optimum import solved_map
from genetic_tsp_checks.pictures import side_by_side
from genetic_tsp_checks.tours import as_tour
from searchkit.answers import show
from searchkit.arguments import Given, Hosted, Seeded
from searchkit.failure import charged_to, fail
from searchkit.pictures import Colour
from searchkit.solution import Solution

MAPS, CITIES, BUDGET, WORST_MEAN = 5, 20, 8000, 1.5
OPENING = 10

FORGETS = "The last tour or generation is returned, instead of the shortest tour ever measured."
UNCOUNTED = "Some calls of length are not counted, or a last generation is begun without room."
GIVES_UP = "The search stops with most of its budget unspent."
WANDERS = "Short tours are not held on to and built upon, or the search is stuck early."


@dataclass(frozen=True)
class Job:
    """A map, a budget and a seed for the student's rng."""

    points: tuple[tuple[int, int], ...]
    budget: int
    seed: int


class Meter(Hosted):
    """A country's `length`, which notes the first tours measured and each that sets a record."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = job
        self.country = Country(job.points)
        self.opening: list[Tour] = []
        self.records: list[tuple[int, int, Tour]] = []  # (call, length, tour)

    def source(self) -> Given:
        """The country, written out."""
        return Given(Country, list(self.job.points))

    def length(self, argument: Any) -> int:
        """Measure a whole tour. Twice the budget is the end."""
        country, budget = self.country, self.job.budget
        if country.calls == 2 * budget:
            fail(
                f"It was stopped after {2 * budget:,} calls of length, twice its budget.",
                misconception=UNCOUNTED,
            )
        tour, record = (
            as_tour(argument, len(country.points), "What you pass to length"),
            country.shortest,
        )
        if (length := country.length(tour)) < record:
            self.records.append((country.calls, length, tour))
        if country.calls <= OPENING:
            self.opening.append(tour)
        return length


@dataclass(frozen=True)
class Outcome:
    """The tour that a search returned, and what it measured on the way."""

    function: str
    meter: Meter
    tour: Tour

    @property
    def length(self) -> int:
        """The length of the answer."""
        return Country(self.meter.job.points).length(self.tour)

    def fail(
        self, problem: str, misconception: str, better: tuple[str, Tour] | None = None
    ) -> NoReturn:
        """Fail, with a program that repeats the run and a picture of a better tour, if any."""
        job = self.meter.job
        tours: list[tuple[str, Tour, Colour]] = [("Your answer", self.tour, "yours")]
        tours += [(*better, "better")] if better else []
        fail(
            problem,
            misconception=misconception,
            picture=lambda: (
                side_by_side("The counterexample", job.points, tours) if better else None
            ),
            counterexample=_program(
                self,
                f"tour = {_call(self)}",
                'print("calls:", country.calls, "shortest measured:", country.shortest)',
                'print("returned:", tour, "of length", country.length(tour))',
            ),
        )


def random_job(seed: int, n: int, budget: int, side: int = 1000) -> Job:
    """A job on random cities."""
    rng = Random(seed)
    return Job(tuple(scatter(n, rng, side)), budget, rng.getrandbits(32))


def exam(seed: int) -> list[tuple[Job, Tour]]:
    """The jobs on which quality is judged, each with its shortest tour."""
    rng = Random(seed)
    solved = [solved_map(CITIES, rng) for _ in range(MAPS)]
    return [(Job(tuple(points), BUDGET, rng.getrandbits(32)), best) for points, best in solved]


def search(solution: Solution, function: str, job: Job, attempt: int = 1) -> Outcome:
    """Run a search, whose answer must be a tour no longer than any that it measured."""

    def run() -> Outcome:
        meter, n = Meter(job), len(job.points)
        answer = solution.call(
            function, n=n, length=meter.method("length"), budget=job.budget, rng=Seeded(job.seed)
        )
        outcome = Outcome(function, meter, as_tour(answer, n))
        if outcome.length > meter.country.shortest:
            call, length, tour = meter.records[-1]
            outcome.fail(
                f"It returned a tour of length {outcome.length:,}, but call {call:,} of length "
                f"had measured one of {length:,}: {show(tour)}.",
                FORGETS,
                ("You had measured", tour),
            )
        return outcome

    with charged_to("answer"):
        return solution.remember((function, job, attempt), run)


def expect_same_again(solution: Solution, function: str, job: Job) -> None:
    """The same seed gives the same tour."""
    # Two new runs, since each case starts the `random` module from the same state.
    first, second = (search(solution, function, job, attempt) for attempt in (2, 3))
    if first.tour != second.tour:
        fail(
            f"With the same seed, it returned {show(first.tour)} and then {show(second.tour)}.",
            misconception=OTHER_CHANCE,
            counterexample=_program(first, f"for _ in range(2):\n    print({_call(first)})"),
        )


def expect_luck_kept(solution: Solution, function: str, job: Job, call: int) -> None:
    """Run again with the cities on a ring, in the order that this early call measured them.

    With the same seed, that call now meets the shortest tour, which is hard to find twice.
    """
    for lucky in search(solution, function, job).meter.opening[call - 1 : call]:
        angles = [math.tau * lucky.index(city) / len(lucky) for city in range(len(lucky))]
        ring = tuple(
            (round(500 + 500 * math.cos(a)), round(500 + 500 * math.sin(a))) for a in angles
        )
        search(solution, function, Job(ring, job.budget, job.seed))


def expect_within_budget(outcome: Outcome) -> None:
    """There were no more calls of length than the budget."""
    calls, budget = outcome.meter.country.calls, outcome.meter.job.budget
    if calls > budget:
        outcome.fail(f"It called length {calls:,} times on a budget of {budget:,}.", UNCOUNTED)


def expect_quality(solution: Solution, function: str, jobs: list[tuple[Job, Tour]]) -> None:
    """The mean of length / optimum is low enough. It stops once that is out of reach."""
    results: list[tuple[float, Outcome, Tour]] = []
    for job, best in jobs:
        expect_within_budget(outcome := search(solution, function, job))
        results.append((outcome.length / Country(job.points).length(best), outcome, best))
        ratios = [ratio for ratio, _, _ in results]
        if (mean := (sum(ratios) + len(jobs) - len(ratios)) / len(jobs)) > WORST_MEAN:
            ratio, worst, shortest = max(results, key=lambda result: result[0])
            country = worst.meter.country
            worst.fail(
                f"Its tours were {', '.join(f'{each:.2f}' for each in ratios)} times the optimum, "
                f"so the mean over {len(jobs)} maps is at least {mean:.3f}. It should be at most "
                f"{WORST_MEAN}. On its worst map it made {country.calls:,} calls and returned "
                f"{worst.length:,}, where the optimum is {round(worst.length / ratio):,}.",
                GIVES_UP if country.calls < job.budget / 4 else WANDERS,
                ("The optimum", shortest),
            )


def _call(outcome: Outcome) -> str:
    job = outcome.meter.job
    return (
        f"{outcome.function}({len(job.points)}, country.length, {job.budget}, Random({job.seed}))"
    )


def _program(outcome: Outcome, *lines: str) -> str:
    imports = (
        "from random import Random",
        f"from genetic_tsp import {outcome.function}",
        "from tsp_maps import Country",
    )
    return "\n".join([*imports, "", f"country = {outcome.meter.source().expression()}", *lines])
