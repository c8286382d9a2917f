"""The hidden checks: the same promises, on larger and longer games."""

from alpha_beta_cases import (
    MIDDLE_GAME,
    budgets,
    expect_best_first,
    expect_minimal_leaves,
    expect_right_on_draughts,
    smaller_budgets,
    wavering,
)

from searchkit.checks import Cases, check
from searchkit.failure import charged_to
from searchkit.games import (
    cases,
    choose_within,
    expect_deep_enough_move,
    expect_minimal_tree,
    expect_textbook_pruning,
    expect_value_and_move,
    expect_within_budget,
    look_ahead,
    smaller_games,
)

LARGER = cases.any_games(25, leaves=40)
PRUNABLE = cases.prunable(10, leaves=50)
RANKED = cases.ranked(6, leaves=50)
BUDGETS = budgets(8, leaves=24)
LONG = Cases(fixed=lambda: cases.for_both_sides([(cases.race(12), 12)]), smaller=smaller_games)
# Each race's budget leaves room for a search that values every state on its way down.
AMPLE_BUDGETS = Cases(
    fixed=lambda: cases.for_both_sides(
        [(wavering(5), 868), (cases.race(22), 700), (cases.race(70), 6500)]
    ),
    smaller=smaller_budgets,
)
DRAUGHTS = Cases(fixed=[(MIDDLE_GAME, 4), ("w" + MIDDLE_GAME[1:], 3)])
SHAPES = Cases(fixed=[(b, d) for b in (2, 5, 7) for d in (7, 8, 11, 20, 25)])


@check("alpha_beta", "answer", LARGER)
def test_alpha_beta_on_larger_games(solution, case):
    """alpha_beta returns the minimax value at the given depth, and a move that achieves it."""
    expect_value_and_move(look_ahead(solution, "alpha_beta", case, watched=False))


@check("alpha_beta", "answer", LONG)
def test_alpha_beta_on_longer_games(solution, case):
    """alpha_beta looks as far ahead as it is asked to."""
    expect_value_and_move(look_ahead(solution, "alpha_beta", case, watched=False))


@check("alpha_beta", "answer", DRAUGHTS)
def test_alpha_beta_in_a_middle_game(solution, case):
    """alpha_beta returns the minimax value and a move that achieves it in draughts too."""
    expect_right_on_draughts(solution, "alpha_beta", *case)


@check("alpha_beta", "effort", PRUNABLE)
def test_alpha_beta_prunes_larger_trees(solution, case):
    """alpha_beta values or expands only the states that textbook alpha-beta visits."""
    run = look_ahead(solution, "alpha_beta", case)
    with charged_to("answer"):
        expect_value_and_move(run)
    expect_textbook_pruning(run)


@check("order_moves", "answer", LARGER)
def test_order_moves_on_larger_games(solution, case):
    """order_moves returns the successors, with the best static value for the mover first."""
    expect_best_first(solution, case)


@check("ordered_alpha_beta", "answer", LARGER)
def test_ordered_alpha_beta_on_larger_games(solution, case):
    """ordered_alpha_beta returns the minimax value, and a move that achieves it."""
    expect_value_and_move(look_ahead(solution, "ordered_alpha_beta", case, watched=False))


@check("ordered_alpha_beta", "answer", LONG)
def test_ordered_alpha_beta_on_longer_games(solution, case):
    """ordered_alpha_beta looks as far ahead as it is asked to."""
    expect_value_and_move(look_ahead(solution, "ordered_alpha_beta", case, watched=False))


@check("ordered_alpha_beta", "answer", DRAUGHTS)
def test_ordered_alpha_beta_in_a_middle_game(solution, case):
    """ordered_alpha_beta returns the minimax value and a move that achieves it in draughts too."""
    expect_right_on_draughts(solution, "ordered_alpha_beta", *case)


@check("ordered_alpha_beta", "effort", RANKED)
def test_ordered_alpha_beta_on_larger_trees(solution, case):
    """Where static values rank moves perfectly, it expands only states of the minimal tree."""
    run = look_ahead(solution, "ordered_alpha_beta", case)
    with charged_to("answer"):
        expect_value_and_move(run)
    expect_minimal_tree(run)


@check("minimal_leaves", "answer", SHAPES)
def test_minimal_leaves_of_deeper_trees(solution, shape):
    """minimal_leaves returns the number of leaves that alpha-beta values under the best order."""
    expect_minimal_leaves(solution, shape)


@check("move_within", "answer", BUDGETS)
def test_move_within_on_larger_games(solution, case):
    """move_within returns a move that is best at a depth that suits its budget, or deeper."""
    expect_deep_enough_move(choose_within(solution, "move_within", case))


@check("move_within", "answer", AMPLE_BUDGETS)
def test_move_within_has_no_built_in_limit(solution, case):
    """move_within goes on deepening for as long as its budget and the game last."""
    expect_deep_enough_move(choose_within(solution, "move_within", case, watched=False))


@check("move_within", "effort", BUDGETS)
def test_move_within_effort_on_larger_games(solution, case):
    """move_within calls value at most `budget` times, repeats included."""
    expect_within_budget(choose_within(solution, "move_within", case))
