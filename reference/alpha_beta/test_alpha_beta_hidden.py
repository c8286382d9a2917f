"""The hidden checks: the same promises, on larger and longer games."""

import hidden_games as shared
from alpha_beta_checks import test_alpha_beta as public
from alpha_beta_checks.cases import MIDDLE_GAME, budgets, smaller_budgets, wavering

from searchkit.checks import Cases, reuse
from searchkit.games import cases

PRUNABLE = cases.prunable(10, leaves=50)
BUDGETS = budgets(8, leaves=24)
# Each race's budget leaves room for a search that values every state on its way down.
AMPLE_BUDGETS = Cases(
    fixed=lambda: cases.for_both_sides(
        [(wavering(5), 868), (cases.race(22), 700), (cases.race(70), 6500)]
    ),
    smaller=smaller_budgets,
)
DRAUGHTS = Cases(fixed=[(MIDDLE_GAME, 4), ("w" + MIDDLE_GAME[1:], 3)])
SHAPES = Cases(fixed=[(b, d) for b in (2, 5, 7) for d in (7, 8, 11, 20, 25)])


MORE_CASES = [
    reuse(public.test_alpha_beta_finds_the_value_and_a_move, shared.LARGER, shared.LATTICES),
    *shared.ORDERED_ALPHA_BETA,
    reuse(public.test_alpha_beta_on_draughts, DRAUGHTS, question="ordered_alpha_beta"),
    reuse(
        public.test_move_within_always_has_a_move,
        AMPLE_BUDGETS,
        promise="move_within goes on deepening for as long as its budget and the game last.",
    ),
    reuse(public.test_alpha_beta_on_draughts, DRAUGHTS),
    reuse(public.test_alpha_beta_prunes, PRUNABLE),
    reuse(public.test_order_moves_puts_the_best_first, shared.LARGER),
    reuse(public.test_minimal_leaves_counts_the_minimal_tree, SHAPES),
    reuse(public.test_move_within_looks_far_enough, BUDGETS),
    reuse(public.test_move_within_keeps_to_its_budget, BUDGETS),
]
