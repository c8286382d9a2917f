"""The hidden checks: minimax on larger and longer games. The public sweeps are already whole."""

from tic_tac_toe_cases import endgames

from searchkit.checks import Cases, check
from searchkit.games import (
    cases,
    expect_value_and_move,
    expect_within_depth,
    look_ahead,
    smaller_games,
)

LARGER = cases.any_games(20, leaves=35)
LONG = Cases(
    fixed=lambda: [*cases.for_both_sides([(cases.race(12), 12)]), *endgames("X...O...X")],
    smaller=smaller_games,
)


@check("minimax", "answer", LARGER)
def test_minimax_on_larger_games(solution, case):
    """minimax returns the value at the given depth, and a move that achieves it."""
    expect_value_and_move(look_ahead(solution, "minimax", case))


@check("minimax", "answer", LONG)
def test_minimax_on_longer_games(solution, case):
    """minimax looks as far ahead as it is asked to."""
    expect_value_and_move(look_ahead(solution, "minimax", case, watched=False))


@check("minimax", "effort", LARGER)
def test_minimax_effort_on_larger_games(solution, case):
    """minimax calls neither successors nor value on a state beyond its depth."""
    expect_within_depth(look_ahead(solution, "minimax", case))
