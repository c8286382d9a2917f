"""The hidden checks: the same promises, on cases that the oracle answers anew for each seed."""

import hidden_searches as shared
import river_cases
from missionaries_checks import test_missionaries as public
from missionaries_checks.rivers import Rules
from river_cases import distances_of, every_puzzle, smaller_distances, smaller_puzzles
from river_oracle import every_bank, whole_river

from searchkit.checks import Cases, reuse


def puzzles(rules):
    return Cases(fixed=lambda: map(whole_river, rules), smaller=smaller_puzzles)


ROOMY = puzzles(every_puzzle(3, [4, 5, 6, 9]))
MIDDLING = puzzles(
    [
        *(rules for rules in every_puzzle(4, [4, 5]) if max(rules[:2]) == 4),
        Rules(7, 7, 6, True),
        Rules(12, 11, 12),
    ]
)
SMALL_BANKS = Cases(
    fixed=lambda: [distances_of(seats, every_bank((8, 8))) for seats in (2, 3, 5, 6, 9)],
    smaller=smaller_distances,
)

MORE_CASES = [
    *reuse(shared.BREADTH_FIRST, question="shortest_plan"),
    reuse(public.test_is_safe_looks_at_both_banks, river_cases.BANKS),
    reuse(public.test_crossings_are_the_legal_ones, MIDDLING, river_cases.EXITS),
    reuse(public.test_lower_bound_is_admissible, SMALL_BANKS, river_cases.DISTANCES),
    reuse(public.test_lower_bound_is_informed, SMALL_BANKS, river_cases.DISTANCES),
    reuse(public.test_solve_takes_fewest_crossings, ROOMY),
    reuse(public.test_solve_copes_with_a_crowd, MIDDLING, river_cases.PUZZLES, river_cases.CROWDS),
]
