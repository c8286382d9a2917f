"""The hidden checks: other boards, drawn endgames, and larger games."""

import functools

from four_boards import (
    expect_moves,
    expect_outcome,
    expect_plays,
    expect_winners,
    expect_within_payoffs,
    is_calm,
    not_won,
    quiet_game,
)
from four_trees import expect_deep_enough, smaller_unfinished, with_a_budget
from hypothesis import strategies as st

from searchkit.checks import Cases, check, seeded
from searchkit.failure import charged_to
from searchkit.games import cases, expect_minimal_tree, expect_value_and_move, games, look_ahead


def endgame(rng, empty):
    while len(game := quiet_game(rng, is_calm)) <= 42 - empty:
        pass
    return game[42 - empty]


@functools.lru_cache(maxsize=100_000)
def truth(position):
    if position.payoff is not None:
        return position.payoff
    return (max if position.x_to_move else min)(map(truth, position.children().values()))


ENDGAMES = Cases(
    seeded(endgame, empty=st.integers(5, 8)), 15, smaller=lambda each: each.children().values()
)
BUDGETED = Cases(games((3, 5), leaves=16).map(with_a_budget), 6, smaller=smaller_unfinished)


@check("winner", "answer")
def test_winner_on_other_boards(solution):
    """winner returns the side that has four in a line, or None."""
    expect_winners(solution, [*not_won(1), *last_moves()])


@check("moves", "answer")
def test_moves_on_other_boards(solution):
    """moves returns the columns that have room, and none once the game is over."""
    expect_moves(solution, [*not_won(1), *last_moves()])


def last_moves():
    return [child for each in not_won(1) for child in each.children().values() if child.payoff]


@check("play", "answer")
def test_play_on_other_boards(solution):
    """play drops the mover's disc into the lowest empty cell of the column."""
    expect_plays(solution, not_won(1)[::3])


@check("evaluate", "answer")
def test_evaluate_on_other_boards(solution):
    """On an unfinished board, evaluate is strictly between -1 and 1."""
    expect_within_payoffs(solution, not_won(1))


@check("outcome", "answer", ENDGAMES)
def test_outcome_of_other_endgames(solution, position):
    """outcome returns how an endgame ends under best play: 1 if X wins, -1 if O wins, or 0."""
    expect_outcome(solution, position, truth(position))


@check("ordered_alpha_beta", "answer", cases.any_games(10, leaves=30))
def test_ordered_alpha_beta_on_larger_games(solution, case):
    """ordered_alpha_beta returns the minimax value, and a move that achieves it."""
    expect_value_and_move(look_ahead(solution, "ordered_alpha_beta", case))


@check("ordered_alpha_beta", "effort", cases.ranked(3, leaves=50))
def test_ordered_alpha_beta_prunes_larger_games(solution, case):
    """Where static values rank moves perfectly, it expands only states of the minimal tree."""
    run = look_ahead(solution, "ordered_alpha_beta", case)
    with charged_to("answer"):
        expect_value_and_move(run)
    expect_minimal_tree(run)


@check("deepening_move", "answer", BUDGETED)
def test_deepening_move_on_larger_games(solution, case):
    """deepening_move looks at least as deep as plain minimax would on a quarter of the budget."""
    expect_deep_enough(solution, case)
