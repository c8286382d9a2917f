"""The hidden checks: the same promises, at other sizes and scales.

The checks of chance and of quality are public only. Grading draws their cases from its own seed.
"""

from hypothesis import strategies as st
from tsp_operators import (
    children,
    chosen_lengths,
    crossover_trials,
    mutants,
    mutation_trials,
    related_parents,
    selection_trials,
)
from tsp_searches import expect_luck_kept, expect_within_budget, random_job, search
from tsp_tours import expect_length, planted_trip

from searchkit.checks import Cases, check, seeded

TRIPS = Cases(seeded(planted_trip, n=st.integers(4, 24), fractions=st.booleans()), 12)
SIZES = Cases(fixed=[9, 13, 21, 100])
POPULATIONS = Cases(fixed=[[1] * 9 + [10**7], [10**7] * 11 + [10**7 + 1], range(5000, 5100)])
JOBS = Cases(fixed=[random_job(4, 5, 501, side=8), random_job(5, 9, 757, side=10**6)])
FORTY_CITIES = random_job(6, 40, 500)


@check("tour_length", "answer", TRIPS)
def test_tour_length_on_larger_maps(solution, trip):
    """tour_length returns the length of the closed tour."""
    expect_length(solution, trip)


@check("mutate", "answer", SIZES)
def test_mutate_at_any_size(solution, n):
    """mutate returns a new tour that loses at most 4 edges."""
    mutants(solution, mutation_trials(3, n, 60))


@check("crossover", "answer", SIZES)
def test_crossover_at_any_size(solution, n):
    """crossover returns one new tour, however alike the parents are."""
    children(solution, crossover_trials(3, n, 20) + related_parents(3, n))


@check("select", "answer", POPULATIONS)
def test_select_at_any_scale(solution, lengths):
    """select returns a member of the population, however long or short the tours are."""
    chosen_lengths(solution, selection_trials(3, lengths, 20))


@check("evolve", "answer", JOBS)
def test_evolve_at_any_scale(solution, job):
    """On a map of any scale, evolve returns a tour no longer than any that it measured."""
    search(solution, "evolve", job)


@check("evolve", "answer")
def test_evolve_keeps_early_luck(solution):
    """evolve returns a tour no longer than any that it measured, however early."""
    expect_luck_kept(solution, "evolve", FORTY_CITIES, call=6)


@check("evolve", "effort", JOBS)
def test_evolve_keeps_an_odd_budget(solution, job):
    """evolve calls length at most `budget` times."""
    expect_within_budget(search(solution, "evolve", job))


@check("anneal", "answer", JOBS)
def test_anneal_at_any_scale(solution, job):
    """On a map of any scale, anneal returns a tour no longer than any that it measured."""
    search(solution, "anneal", job)


@check("anneal", "answer")
def test_anneal_keeps_early_luck(solution):
    """anneal returns a tour no longer than any that it measured, however early."""
    expect_luck_kept(solution, "anneal", FORTY_CITIES, call=6)


@check("anneal", "effort", JOBS)
def test_anneal_keeps_an_odd_budget(solution, job):
    """anneal calls length at most `budget` times."""
    expect_within_budget(search(solution, "anneal", job))
