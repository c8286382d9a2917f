"""The hidden checks: the same promises, at other sizes and scales.

The checks of chance and of quality are public only. Grading draws their cases from its own seed.
"""

from genetic_tsp_checks import test_genetic_tsp as public
from genetic_tsp_checks.operators import (
    crossover_trials,
    mutation_trials,
    related_parents,
    selection_trials,
)
from genetic_tsp_checks.searches import random_job
from genetic_tsp_checks.tours import planted_trip
from hypothesis import strategies as st

from searchkit.checks import Cases, reuse, seeded

TRIPS = Cases(seeded(planted_trip, n=st.integers(4, 24), fractions=st.booleans()), 12)
JOBS = Cases(fixed=[random_job(4, 5, 501, side=8), random_job(5, 9, 757, side=10**6)])


EARLY_LUCK = Cases(fixed=[(random_job(6, 40, 500), 6)])
SIZES = (9, 13, 21, 100)
POPULATIONS = ([1] * 9 + [10**7], [10**7] * 11 + [10**7 + 1], range(5000, 5100))
MUTATIONS = Cases(fixed=lambda: [mutation_trials(3, n, 60) for n in SIZES])
CROSSINGS = Cases(fixed=lambda: [crossover_trials(3, n, 20) + related_parents(3, n) for n in SIZES])
SELECTIONS = Cases(fixed=lambda: [selection_trials(3, lengths, 20) for lengths in POPULATIONS])

EVOLVE = [
    reuse(public.test_search_returns_its_best, JOBS),
    reuse(public.test_search_keeps_a_lucky_start, EARLY_LUCK),
    reuse(public.test_search_keeps_its_budget, JOBS),
]


MORE_CASES = [
    reuse(public.test_mutate_makes_a_small_change, MUTATIONS),
    reuse(public.test_crossover_makes_a_tour, CROSSINGS),
    reuse(public.test_select_returns_a_member, SELECTIONS),
    *reuse(EVOLVE, question="anneal"),
    reuse(public.test_tour_length_adds_every_leg, TRIPS),
]
