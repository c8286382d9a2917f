"""The hidden checks: the same promises, on cases that only an oracle can judge."""

from functools import partial

import hidden_games as shared
from alpha_beta_checks import test_alpha_beta as public
from alpha_beta_checks.budgets import is_fair, with_budget
from alpha_beta_checks.cases import MIDDLE_GAME
from alpha_beta_checks.domains import SHAPES
from alpha_beta_oracles import (
    analysed,
    counted,
    largest_shapes,
    random_position,
    shallower,
    smaller_shapes,
)
from game_oracles import smaller_solved
from hypothesis import strategies as st

from searchkit.checks import Cases, reuse, seeded
from searchkit.games import cases, games

smaller_budgets = partial(smaller_solved, valid=is_fair)


def twin_shapes(_rng, shape):
    branching, depth, _ = shape
    return [counted(branching - 1, depth), counted(branching, depth - 1)]


PRUNABLE = cases.prunable(6, leaves=50)
SHARES = st.sampled_from([0.3, 0.5, 0.8, 1.5])
UNFINISHED = games((3, 5), leaves=24, fewest_moves=2).map(lambda case: case.game)
BUDGETS = Cases(st.builds(with_budget, UNFINISHED, SHARES), 6, smaller=smaller_budgets)
LATTICES = Cases(
    shared.LATTICE.map(lambda case: with_budget(case.game)), 8, smaller=smaller_budgets
)
DRAUGHTS = Cases(
    seeded(random_position, plies=st.integers(10, 70)),
    2,
    fixed=lambda: [analysed(MIDDLE_GAME, 4)],
    smaller=shallower,
)
ANY_SHAPES = SHAPES.cases(
    lambda _rng, branching, depth: counted(branching, depth),
    10,
    where=lambda choices: counted(**choices).leaves < 2**53,
    twins=twin_shapes,
    smaller=smaller_shapes,
)
LARGEST_SHAPES = Cases(varied=largest_shapes, smaller=smaller_shapes)


MORE_CASES = [
    *reuse(shared.VALUE_AND_MOVE, question="alpha_beta"),
    *shared.ORDERED_ALPHA_BETA,
    *reuse([public.test_alpha_beta_on_draughts, public.test_ordered_on_draughts], DRAUGHTS),
    reuse(public.test_alpha_beta_prunes, PRUNABLE),
    reuse(public.test_order_moves_puts_the_best_first, shared.LARGER),
    reuse(public.test_minimal_leaves_counts_the_minimal_tree, ANY_SHAPES, LARGEST_SHAPES),
    reuse(public.test_move_within_looks_far_enough, BUDGETS),
    reuse(public.test_move_within_suits_any_budget, LATTICES),
    reuse(public.test_move_within_keeps_to_its_budget, BUDGETS),
]
