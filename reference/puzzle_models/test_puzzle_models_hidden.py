"""The hidden checks: the same promises, on cases that the oracles answer anew for each seed."""

import hidden_searches as shared
import space_cases
from hypothesis import strategies as st
from puzzle_models_checks import test_puzzle_models as public
from puzzle_models_checks import tiles
from space_oracle import exits
from tile_oracle import PAINTS, unplanned

from searchkit.checks import Cases, reuse, seeded
from searchkit.domains import Span

SHORT_ROWS = Cases(
    fixed=lambda: [tuple(map(exits, space_cases.every_row(6)))], smaller=space_cases.smaller_exits
)
SHAPES = st.sampled_from([(2, 2), (2, 2), (1, 3), (3, 1), (1, 4), (4, 1)])
UNPLANNED = Cases(
    seeded(unplanned, shape=SHAPES, paint=st.sampled_from(list(PAINTS))), 20, smaller=tiles.smaller
)

MORE_CASES = [
    *shared.A_STAR_REOPENING,
    reuse(public.test_coin_moves, SHORT_ROWS, space_cases.ROWS),
    reuse(public.test_coin_bound_is_admissible, space_cases.SORTABLE),
    reuse(public.test_coin_bound_is_strong, space_cases.SORTABLE),
    reuse(public.test_coin_plan, space_cases.UNSORTED),
    reuse(public.test_hanoi_moves, space_cases.TOWER_EXITS),
    reuse(public.test_hanoi_bound_is_admissible, space_cases.TOWER_DISTANCES),
    reuse(public.test_hanoi_bound_is_strong, space_cases.TOWER_DISTANCES),
    reuse(public.test_hanoi_plan, space_cases.STARTS),
    reuse(public.test_tile_layout, UNPLANNED),
    reuse(public.test_domino_line, public.sets_of(Span(5, 6), 8)),
    reuse(public.test_domino_line_prunes, public.sets_of(Span(18, 18), 0)),
]
