"""The public checks. Each states a promise that your code must keep."""

from random import Random

from hypothesis import strategies as st
from tsp_maps import DISTANCE

from genetic_tsp_checks.operators import (
    LENGTHS,
    children,
    chosen_lengths,
    crossover_trials,
    expect_inheritance,
    expect_lively_mutation,
    expect_pressure,
    expect_repeatable,
    mutants,
    mutation_trials,
    related_parents,
    selection_trials,
)
from genetic_tsp_checks.pictures import progress
from genetic_tsp_checks.searches import (
    Job,
    exam,
    expect_luck_kept,
    expect_quality,
    expect_same_again,
    expect_within_budget,
    random_job,
    search,
)
from genetic_tsp_checks.tours import Trip, expect_length, planted_trip
from searchkit.checks import Cases, check, reuse, seeded, showcase

TRIPS = Cases(
    seeded(planted_trip, n=st.integers(4, 7), fractions=st.booleans()),
    10,
    fixed=[
        Trip([0, 1, 2, 3, 4], DISTANCE, [150, 400, 275, 130, 90]),
        Trip([2, 0, 4, 1, 3], DISTANCE, [350, 90, 235, 200, 275]),
        planted_trip(Random(1), 4, fractions=True),
    ],
)
SIZES = (4, 5, 6, 7, 10)
POPULATIONS = (LENGTHS, [700] * 10, [300, 500] * 5, range(1, 12))
# Each of these cases is a list of trials: the arguments of many calls.
MUTATIONS = Cases(fixed=lambda: [mutation_trials(1, n, 60) for n in SIZES])
CROSSINGS = Cases(fixed=lambda: [crossover_trials(1, n, 40) + related_parents(1, n) for n in SIZES])
SELECTIONS = Cases(fixed=lambda: [selection_trials(1, lengths, 40) for lengths in POPULATIONS])
ONE_SEED = Cases(seeded(lambda rng: rng.getrandbits(32)), 1)

FOURTEEN_CITIES = random_job(1, 14, 613)
THIRTY_CITIES = random_job(2, 30, 500)
# One far city makes every tour almost as good, so a search is still wandering when it ends.
FAR_CITY = Job((*random_job(7, 11, 500, side=40).points, (10**5, 10**5)), 500, 7)
JOBS = Cases(fixed=[random_job(3, 4, 500), FOURTEEN_CITIES, THIRTY_CITIES, FAR_CITY])
EXAM = Cases(seeded(lambda rng: exam(rng.getrandbits(64))), 1)


@check("tour_length", "answer", TRIPS)
def test_tour_length_adds_every_leg(solution, trip):
    """tour_length returns the length of the closed tour."""
    expect_length(solution, trip)


@check("mutate", "answer", MUTATIONS)
def test_mutate_makes_a_small_change(solution, trials):
    """mutate returns a new tour that loses at most 4 edges."""
    mutants(solution, trials)


@check("mutate", "answer")
def test_mutate_uses_only_rng(solution):
    """mutate gives the same result for the same seed."""
    expect_repeatable(solution, "mutate", mutation_trials(2, 8, 30))


@check("mutate", "answer", ONE_SEED)
def test_mutate_really_changes_tours(solution, seed):
    """On 20 cities, mutate changes an edge over half the time, and can change every position."""
    expect_lively_mutation(solution, seed)


@check("crossover", "answer", CROSSINGS)
def test_crossover_makes_a_tour(solution, trials):
    """crossover returns one new tour, however alike the parents are."""
    children(solution, trials)


@check("crossover", "answer")
def test_crossover_uses_only_rng(solution):
    """crossover gives the same result for the same seed."""
    expect_repeatable(solution, "crossover", crossover_trials(2, 8, 30))


@check("crossover", "answer", ONE_SEED)
def test_crossover_blends_the_parents(solution, seed):
    """The children of crossover take edges or positions from both parents."""
    expect_inheritance(solution, seed)


@check("select", "answer", SELECTIONS)
def test_select_returns_a_member(solution, trials):
    """select returns a member of the population, whatever the lengths, and even if they tie."""
    chosen_lengths(solution, trials)


@check("select", "answer")
def test_select_uses_only_rng(solution):
    """select gives the same result for the same seed."""
    expect_repeatable(solution, "select", selection_trials(2, draws=30))


@check("select", "answer", ONE_SEED)
def test_select_favours_short_tours(solution, seed):
    """Of ten tours, select gives the shorter five at least 58% and the shortest at most 99%."""
    expect_pressure(solution, seed)


@check("evolve", "answer", JOBS)
def test_search_returns_its_best(solution, job):
    """{question} measures only whole tours, and returns one no longer than any that it measured."""
    search(solution, solution.question, job)


@check("evolve", "answer", Cases(fixed=[(THIRTY_CITIES, 1)]))
def test_search_keeps_a_lucky_start(solution, case):
    """{question} returns a tour no longer than any that it measured, however early."""
    job, lucky_call = case
    expect_luck_kept(solution, solution.question, job, call=lucky_call)


@check("evolve", "answer")
def test_search_uses_only_rng(solution):
    """{question} gives the same result for the same seed."""
    expect_same_again(solution, solution.question, THIRTY_CITIES)


@check("evolve", "effort", JOBS)
def test_search_keeps_its_budget(solution, job):
    """{question} calls length at most `budget` times."""
    expect_within_budget(search(solution, solution.question, job))


@check("evolve", "effort", EXAM)
def test_search_finds_short_tours(solution, jobs):
    """{question} returns its best tour, and on five maps length / optimum averages at most 1.5."""
    expect_quality(solution, solution.question, jobs)


test_anneal = reuse(
    [
        test_search_returns_its_best,
        test_search_keeps_a_lucky_start,
        test_search_uses_only_rng,
        test_search_keeps_its_budget,
        test_search_finds_short_tours,
    ],
    question="anneal",
)


def _at_work(function):
    def draw(solution):
        records = search(solution, function, FOURTEEN_CITIES).meter.records
        return progress(f"Your {function} on 14 cities", FOURTEEN_CITIES.points, records)

    return showcase(function)(draw)


show_evolve = _at_work("evolve")
show_anneal = _at_work("anneal")
