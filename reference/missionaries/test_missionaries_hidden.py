"""The hidden checks: the same promises, on larger crowds, boats and graphs."""

import hidden_searches as shared
from missionaries_checks import test_missionaries as public
from missionaries_checks.facts import Rules, plan_from
from missionaries_checks.promises import puzzles, smaller_puzzles, wanderings

from searchkit.checks import Cases, reuse

CROWD = Rules(100, 100, 4)
ROOMY = [Rules(6, 4, 5), Rules(7, 7, 6, True), Rules(8, 6, 7), Rules(12, 11, 12), Rules(2, 1, 9)]

TOTALS = Cases(fixed=[(6, 9), (12, 0), (12, 7), (20, 20)])
WIDER = Cases(puzzles(6, 12), 8, fixed=ROOMY, smaller=smaller_puzzles)
BY_CAPACITY = Cases(
    fixed=[
        *((Rules(9, 9, seats), Rules(13, 8, seats)) for seats in (2, 3, 5, 7)),
        (Rules(25, 25, 4),),
    ]
)
PLANS = Cases(wanderings(), 8, fixed=lambda: [plan_from(CROWD, CROWD.start)])


MORE_CASES = [
    *reuse(shared.BREADTH_FIRST, question="shortest_plan"),
    reuse(public.test_is_safe_looks_at_both_banks, TOTALS),
    reuse(public.test_crossings_are_the_legal_ones, WIDER),
    reuse(public.test_lower_bound_is_admissible, BY_CAPACITY),
    reuse(public.test_lower_bound_is_informed, BY_CAPACITY),
    reuse(public.test_solve_copes_with_a_crowd, WIDER),
    reuse(public.test_narrate_tells_each_crossing, PLANS),
]
