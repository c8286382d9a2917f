"""The public checks. Each states a promise that your code must keep."""

from connect_four_checks.boards import (
    expect_moves,
    expect_outcome,
    expect_plays,
    expect_winners,
    expect_within_payoffs,
    not_won,
    won,
)
from connect_four_checks.matches import MATCHES, expect_match_won, play_game, player_of
from connect_four_checks.pictures import replay
from connect_four_checks.referee import Position
from connect_four_checks.trees import (
    deepening_traps,
    expect_a_move,
    expect_convergence,
    expect_deep_enough,
    sampling_traps,
    smaller_unfinished,
    squeezed,
    with_a_budget,
)
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.games import GameCase, games, questions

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


def boards(make):
    """One case: a whole list of boards, which are tried in one sweep."""
    return Cases(fixed=lambda: [make()])


ANY_BOARDS = boards(lambda: [*won(), *not_won(0)])


def matches_of(function):
    return Cases(fixed=[match for match in MATCHES if match.function == function])


@check("winner", "answer", ANY_BOARDS)
def test_winner(solution, positions):
    """winner returns the side that has four in a line, or None."""
    expect_winners(solution, positions)


@check("moves", "answer", ANY_BOARDS)
def test_moves(solution, positions):
    """moves returns the columns that have room, and none once the game is over."""
    expect_moves(solution, positions)


@check("play", "answer", boards(lambda: not_won(0)[::3]))
def test_play(solution, positions):
    """play drops the mover's disc into the lowest empty cell of the column."""
    expect_plays(solution, positions)


@check("evaluate", "answer", boards(lambda: not_won(0)))
def test_evaluate_stays_within_the_payoffs(solution, positions):
    """On an unfinished board, evaluate is strictly between -1 and 1."""
    expect_within_payoffs(solution, positions)


@check("evaluate", "strength", matches_of("evaluate"))
def test_evaluate_guides_a_player(solution, match):
    """Guided by evaluate, Careful takes 272 points of 400 from plain Careful."""
    expect_match_won(solution, match)


@check("outcome", "answer", ENDGAMES)
def test_outcome(solution, endgame):
    """outcome returns how an endgame ends under best play: 1 if X wins, -1 if O wins, or 0."""
    columns, truth = endgame
    expect_outcome(solution, Position.after(columns), truth)


# Other assignments ask for this too. Its promises are in searchkit/games/questions.py.
test_ordered_alpha_beta = questions.ORDERED_ALPHA_BETA


@check("deepening_move", "answer", BUDGETED)
def test_deepening_move_looks_deep_enough(solution, case):
    """deepening_move looks at least as deep as plain minimax would on a quarter of the budget."""
    expect_deep_enough(solution, case)


test_deepening_move_wins_its_matches = reuse(
    test_evaluate_guides_a_player,
    matches_of("deepening_move"),
    question="deepening_move",
    promise="Within its budget, deepening_move wins a match against each of the house's players.",
)


@check("mcts_move", "answer", Cases(fixed=sampling_traps))
def test_mcts_move_converges(solution, trap):
    """In a tiny game, mcts_move finds the best move in 200 rounds."""
    expect_convergence(solution, trap)


@check("mcts_move", "answer", FEW_ROUNDS)
def test_mcts_move_always_moves(solution, case):
    """mcts_move returns one of the moves, even after only 10 rounds."""
    expect_a_move(solution, case)


test_mcts_move_wins_its_matches = reuse(
    test_evaluate_guides_a_player,
    matches_of("mcts_move"),
    question="mcts_move",
    promise="Within its budget, mcts_move wins a match against each of the house's players.",
)


@showcase("deepening_move")
def show_a_game(solution):
    game = play_game(player_of(solution, "deepening_move"), "Careful", 0)
    return None if game.forfeit else replay("A game against Careful", game.columns, game.side)
