"""The public checks. Each docstring is a promise that your code must keep."""

from four_boards import (
    expect_moves,
    expect_outcome,
    expect_plays,
    expect_winners,
    expect_within_payoffs,
    not_won,
    won,
)
from four_matches import MATCHES, expect_match_won, play_game, player_of
from four_pictures import replay
from four_referee import Position
from four_trees import (
    deepening_traps,
    expect_a_move,
    expect_convergence,
    expect_deep_enough,
    sampling_traps,
    smaller_unfinished,
    squeezed,
    with_a_budget,
)

from searchkit.checks import Cases, check, showcase
from searchkit.failure import charged_to
from searchkit.games import (
    GameCase,
    cases,
    expect_minimal_tree,
    expect_value_and_move,
    games,
    look_ahead,
)

# The columns played, and the outcome for X.
ENDGAMES = Cases(
    fixed=[
        ("0101010", 1),
        ("01010121", -1),
        ("305164414626050030022244622513355665141133", -1),
        ("045032513264333124434201141215650002666556", 0),
        ("30516441462605003002224462251335566514113", -1),
        ("04503251326433312443420114121565000266655", 0),
        ("433535041446336555351011141422020220026", -1),
        ("045032513264333124434201141215650002666", 0),
        ("346320412522362260644166553400311101054", 1),
        ("43353504144633655535101114142202022002", -1),
        ("04503251326433312443420114121565000266", 0),
        ("23430651065662004663320503215311115522", 1),
        ("4335350414463365553510111414220202", -1),
        ("1264623660045440122535332165560331", 0),
        ("6633603304366404455442362111000215", 1),
        ("433535041446336555351011141422020", -1),
        ("126462366004544012253533216556033", 0),
        ("045032513264333124434201141215650", 1),
    ]
)
BUDGETED = Cases(
    games((2, 4), leaves=12).map(with_a_budget),
    6,
    fixed=deepening_traps,
    smaller=smaller_unfinished,
)
FEW_ROUNDS = Cases(
    games((2, 4), leaves=12).map(lambda case: GameCase(squeezed(case.game), 10)),
    6,
    smaller=smaller_unfinished,
)


def matches_of(function):
    return Cases(fixed=[match for match in MATCHES if match.function == function])


@check("winner", "answer")
def test_winner(solution):
    """winner returns the side that has four in a line, or None."""
    expect_winners(solution, [*won(), *not_won(0)])


@check("moves", "answer")
def test_moves(solution):
    """moves returns the columns that have room, and none once the game is over."""
    expect_moves(solution, [*won(), *not_won(0)])


@check("play", "answer")
def test_play(solution):
    """play drops the mover's disc into the lowest empty cell of the column."""
    expect_plays(solution, not_won(0)[::3])


@check("evaluate", "answer")
def test_evaluate_stays_within_the_payoffs(solution):
    """On an unfinished board, evaluate is strictly between -1 and 1."""
    expect_within_payoffs(solution, not_won(0))


@check("evaluate", "strength", matches_of("evaluate"))
def test_evaluate_guides_a_player(solution, match):
    """Guided by evaluate, Careful takes 272 points of 400 from plain Careful."""
    expect_match_won(solution, match)


@check("outcome", "answer", ENDGAMES)
def test_outcome(solution, endgame):
    """outcome returns how an endgame ends under best play: 1 if X wins, -1 if O wins, or 0."""
    columns, truth = endgame
    expect_outcome(solution, Position.after(columns), truth)


@check("ordered_alpha_beta", "answer", cases.any_games(8, corners=True))
def test_ordered_alpha_beta(solution, case):
    """ordered_alpha_beta returns the minimax value, and a move that achieves it."""
    expect_value_and_move(look_ahead(solution, "ordered_alpha_beta", case))


@check("ordered_alpha_beta", "effort", cases.ranked(3, traps=True))
def test_ordered_alpha_beta_prunes(solution, case):
    """Where static values rank moves perfectly, it expands only states of the minimal tree."""
    run = look_ahead(solution, "ordered_alpha_beta", case)
    with charged_to("answer"):
        expect_value_and_move(run)
    expect_minimal_tree(run)


@check("deepening_move", "answer", BUDGETED)
def test_deepening_move_looks_deep_enough(solution, case):
    """deepening_move looks at least as deep as plain minimax would on a quarter of the budget."""
    expect_deep_enough(solution, case)


@check("deepening_move", "strength", matches_of("deepening_move"))
def test_deepening_move_wins_its_matches(solution, match):
    """Within its budget, deepening_move wins a match against each of the house's players."""
    expect_match_won(solution, match)


@check("mcts_move", "answer", Cases(fixed=sampling_traps))
def test_mcts_move_converges(solution, trap):
    """In a tiny game, mcts_move finds the best move in 200 rounds."""
    expect_convergence(solution, trap)


@check("mcts_move", "answer", FEW_ROUNDS)
def test_mcts_move_always_moves(solution, case):
    """mcts_move returns one of the moves, even after only 10 rounds."""
    expect_a_move(solution, case)


@check("mcts_move", "strength", matches_of("mcts_move"))
def test_mcts_move_wins_its_matches(solution, match):
    """Within its budget, mcts_move wins a match against each of the house's players."""
    expect_match_won(solution, match)


@showcase("deepening_move")
def show_a_game(solution):
    game = play_game(player_of(solution, "deepening_move"), "Careful", 0)
    return None if game.forfeit else replay("A game against Careful", game.columns, game.side)
