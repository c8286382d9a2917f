"""The public checks. Each states a promise that your code must keep."""

from alpha_beta_checks.cases import (
    WINS_A_MAN,
    budgets,
    expect_best_first,
    expect_minimal_leaves,
    expect_right_on_draughts,
    smaller_budgets,
    tiny_budgets,
)
from searchkit import GameTree
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.failure import charged_to
from searchkit.games import (
    GameCase,
    cases,
    choose_within,
    expect_deep_enough_move,
    expect_textbook_pruning,
    expect_value_and_move,
    expect_within_budget,
    look_ahead,
    questions,
)

GAMES = cases.any_games(12, corners=True)
PRUNABLE = cases.prunable(6, traps=True)
BUDGETS = budgets(6, traps=True)
TINY_BUDGETS = Cases(fixed=tiny_budgets, smaller=smaller_budgets)
DRAUGHTS = Cases(fixed=[(WINS_A_MAN, 3)])
SHAPES = Cases(fixed=[*((b, d) for b in (2, 3, 1, 4, 10) for d in (2, 3, 1, 0, 4, 5, 6)), (35, 9)])


# These promises are in searchkit/games/questions.py, since other assignments make them too.
test_alpha_beta_finds_the_value_and_a_move = reuse(
    questions.finds_value_and_move, GAMES, question="alpha_beta"
)
test_ordered_alpha_beta = questions.ORDERED_ALPHA_BETA


@check("alpha_beta", "answer", DRAUGHTS)
def test_alpha_beta_on_draughts(solution, case):
    """{question} returns the minimax value and a move that achieves it in draughts too."""
    expect_right_on_draughts(solution, solution.question, *case)


@check("alpha_beta", "effort", PRUNABLE)
def test_alpha_beta_prunes(solution, case):
    """alpha_beta values or expands only the states that textbook alpha-beta visits."""
    run = look_ahead(solution, "alpha_beta", case)
    with charged_to("answer"):
        expect_value_and_move(run)
    expect_textbook_pruning(run)


@check("order_moves", "answer", GAMES)
def test_order_moves_puts_the_best_first(solution, case):
    """order_moves returns the successors, with the best static value for the mover first."""
    expect_best_first(solution, case)


@check("minimal_leaves", "answer", SHAPES)
def test_minimal_leaves_counts_the_minimal_tree(solution, shape):
    """minimal_leaves returns the number of leaves that alpha-beta values under the best order."""
    expect_minimal_leaves(solution, shape)


@check("move_within", "answer", BUDGETS)
def test_move_within_looks_far_enough(solution, case):
    """move_within returns a move that is best at a depth that suits its budget, or deeper."""
    expect_deep_enough_move(choose_within(solution, "move_within", case))


@check("move_within", "answer", TINY_BUDGETS)
def test_move_within_always_has_a_move(solution, case):
    """move_within returns a successor however small its budget is."""
    expect_deep_enough_move(choose_within(solution, "move_within", case, watched=False))


@check("move_within", "effort", BUDGETS)
def test_move_within_keeps_to_its_budget(solution, case):
    """move_within calls value at most `budget` times, repeats included."""
    expect_within_budget(choose_within(solution, "move_within", case))


@check("move_within", "effort", TINY_BUDGETS)
def test_move_within_keeps_to_a_tiny_budget(solution, case):
    """move_within keeps to a budget that is too small to value every move."""
    run = choose_within(solution, "move_within", case)
    with charged_to("answer"):
        expect_deep_enough_move(run)
    expect_within_budget(run)


@showcase("alpha_beta")
def show_alpha_beta(solution):
    game = GameTree.nested([[[5, 2], [6, 9]], [[1, 3], [8, 7]], [[10, 0], [4, 11]]])
    return look_ahead(solution, "alpha_beta", GameCase(game, 3)).picture("What you pruned")
