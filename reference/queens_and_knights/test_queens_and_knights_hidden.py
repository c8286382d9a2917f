"""The hidden checks: the same promises, on more positions and other boards."""

from queens_and_knights_checks import test_queens_and_knights as public
from queens_and_knights_checks.promises import earlier, positions
from queens_and_knights_checks.rules import KnightRules, QueenRules

from searchkit.checks import Cases, reuse

UNFILLED = Cases(positions(QueenRules, 9, 25), 20, smaller=earlier)
PATHS = Cases(positions(KnightRules, 6, 12), 30, smaller=earlier)
TEN = Cases(fixed=[10])


MORE_CASES = [
    reuse(public.test_safe_columns, UNFILLED),
    reuse(public.test_all_queens_checks_forward, Cases(fixed=[8])),
    reuse(public.test_ordered_columns, UNFILLED),
    reuse(public.test_place_queens, Cases(fixed=[9, 10, 11])),
    reuse(public.test_place_queens_in_order, Cases(fixed=[9, 12])),
    reuse(public.test_knight_moves, Cases(fixed=[6, 7, 9, 13])),
    reuse(public.test_ordered_jumps, PATHS),
    reuse(public.test_closed_tour, Cases(fixed=[9, 11, 13])),
    reuse(public.test_closed_tour_in_order, TEN),
    reuse(public.test_closed_tour_keeps_a_way_home, TEN),
]
