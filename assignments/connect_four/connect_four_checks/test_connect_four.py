"""The public checks. Each states a promise that your code must keep."""

from functools import partial

from connect_four_checks import (
    board_causes,
    boards,
    deepening_causes,
    methods,
    players,
    rare,
    sampling_causes,
    trees,
)
from connect_four_checks.domains import BOARDS, EXPANSIONS, GAMES, MOST_PLIES, PLAYOUTS, UNFINISHED
from connect_four_checks.histories import (
    X_AHEAD,
    Endgame,
    reflected,
    restacked,
    smaller_histories,
    unfinished,
    with_ending,
)
from connect_four_checks.matches import MATCHES, expect_match_won, play_game, player_of
from connect_four_checks.pictures import replay
from connect_four_checks.trees import TinyGame, disguised, in_range, through_depth
from searchkit import GameTree
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.domains import Kinds, Span
from searchkit.games import GameCase, PlantedGame, dressed, mirrored, questions
from searchkit.games.cases import race
from searchkit.traps import Traps


def stored_boards(name):
    return Traps(
        __file__, name, vary=lambda _, each: tuple(map(reflected, each)), smaller=smaller_histories
    )


def matches_of(function):
    return Cases(fixed=[match for match in MATCHES if match.function == function])


# A win for each side on each line, longer and double lines, and fours that run round an edge.
LINES = stored_boards("lines")
ANY_BOARDS = BOARDS.cases(with_ending, 0, smaller=smaller_histories)
OPEN_BOARDS = UNFINISHED.cases(unfinished, 0, smaller=smaller_histories)
LOPSIDED = stored_boards("lopsided")  # where the usual scores are at their highest and lowest
X_FAR_AHEAD = Cases(fixed=[X_AHEAD])
ENDGAMES = Traps(
    __file__, "endgames", Endgame, vary=lambda _, e: Endgame(reflected(e.history), e.outcome)
)


@check(
    "winner",
    "answer",
    LINES,
    ANY_BOARDS,
    corners=[rare.EMPTY, rare.FULL, rare.LONG_LINE],
    causes=board_causes.OF_WINNERS,
)
def test_winner(solution, histories):
    """winner returns the side that has four in a line, or None."""
    boards.expect_winners(solution, histories)


@check("moves", "answer", LINES, ANY_BOARDS, corners=[rare.OVER], causes=board_causes.OF_MOVES)
def test_moves(solution, histories):
    """moves returns the columns that have room, and none once the game is over."""
    boards.expect_moves(solution, histories)


@check("play", "answer", OPEN_BOARDS, corners=[rare.EMPTY], causes=board_causes.OF_PLAYS)
def test_play(solution, histories):
    """play drops the mover's disc into the lowest empty cell of the column."""
    boards.expect_plays(solution, histories)


@check(
    "evaluate", "answer", LOPSIDED, OPEN_BOARDS, corners=[rare.EMPTY], causes=board_causes.OF_RANGE
)
def test_evaluate_stays_within_the_payoffs(solution, histories):
    """On an unfinished board, evaluate is strictly between -1 and 1."""
    boards.expect_within_payoffs(solution, histories)


@check("evaluate", "answer", X_FAR_AHEAD, causes=board_causes.OF_VIEWS)
def test_evaluate_is_for_x(solution, histories):
    """A higher evaluation is better for X."""
    boards.expect_higher_for_x(solution, histories)


@check("evaluate", "strength", Cases(varied=restacked))
def test_evaluate_looks_at_lines(solution, pairs):
    """evaluate goes by the lines that discs lie on, and not only by their columns."""
    boards.expect_rows_to_matter(solution, pairs)


@check("evaluate", "strength", matches_of("evaluate"), causes=board_causes.OF_VIEWS)
def test_evaluate_guides_a_player(solution, match):
    """Guided by evaluate, Careful takes 272 points of 400 from plain Careful."""
    expect_match_won(solution, match)


def _cells_left(endgame):
    return 42 - len(endgame.history)


outcome_check = partial(
    check, "outcome", "answer", corners=[rare.OVER], causes=board_causes.OF_OUTCOMES
)


@outcome_check(Cases(fixed=lambda: sorted(ENDGAMES.fixed, key=_cells_left)[:8]), ENDGAMES)
def test_outcome(solution, endgame):
    """outcome returns how an endgame ends under best play: 1 if X wins, -1 if O wins, or 0."""
    boards.expect_outcome(solution, endgame)


@outcome_check(LINES)
def test_outcome_of_a_finished_game(solution, histories):
    """When the game is over, outcome returns 1 if X has won, -1 if O has, and otherwise 0."""
    boards.expect_payoffs(solution, histories)


# Other assignments ask for this too. Its promises are in searchkit/games/questions.py.
test_ordered_alpha_beta = questions.ORDERED_ALPHA_BETA

SHORT = {"plies": Span(1, 5, usual=(3, 5), also=[3])}
# The longest games are costly, so there is only one for each side.
LONGEST = {
    "plies": Span(MOST_PLIES, MOST_PLIES),
    "moves": Span(2, 2),
    "shape": Kinds({"trees": "tree"}),
    "names": Kinds({"numbers": "numbers"}),
    "values": Kinds({"wins": "decisive"}),
}


def longest(rng, plies, side, names, **_):
    return through_depth(in_range(dressed(rng, race(plies), names=names, flip=side == "min")))


def any_budget(rng, budget):
    return GameCase(disguised(rng, trees.with_blunders(race(6))), budget)


smaller = trees.smaller_playable
BUDGETED = [
    Cases(fixed=trees.corner_budgets, varied=trees.late_surprises, smaller=smaller),
    Traps(
        __file__,
        "budgets",
        GameCase,
        GameTree,
        PlantedGame,
        vary=lambda rng, case: GameCase(disguised(rng, case.game), case.limit),
        smaller=smaller,
    ),
    Cases(varied=trees.no_short_cuts, smaller=smaller),
    Cases(varied=trees.beyond_the_budget, smaller=smaller),
    GAMES.cases(trees.budgeted, 3, within=SHORT, twins=trees.twins, smaller=smaller),
    GAMES.cases(longest, 0, within=LONGEST, smaller=smaller),
    EXPANSIONS.cases(any_budget, 0, smaller=smaller),
]
TWO_LINES = Cases(fixed=lambda: [through_depth(trees.with_blunders(race(12)))])
deepening_check = partial(
    check, "deepening_move", corners=rare.RARE_BUDGETS, draw=players.draw_whole
)


@deepening_check("answer", *BUDGETED, causes=deepening_causes.OF_DEEPENING)
def test_deepening_move_looks_deep_enough(solution, case):
    """deepening_move looks at least as deep as plain minimax would on a quarter of the budget."""
    players.expect_deep_enough(solution, case)


@deepening_check("strength", TWO_LINES)
def test_deepening_move_deepens(solution, case):
    """deepening_move searches in passes, each deeper than the last."""
    methods.expect_passes(solution, case)


test_deepening_move_wins_its_matches = reuse(
    test_evaluate_guides_a_player,
    matches_of("deepening_move"),
    question="deepening_move",
    corners=[rare.HOPELESS],
    causes=deepening_causes.OF_MATCHES,
    promise="Within its budget, deepening_move wins a match against each of the house's players.",
)

smaller = partial(trees.smaller_playable, least_budget=trees.FEWEST_PLAYOUTS)
SAMPLED = [
    GAMES.cases(trees.with_few_playouts, 3, within=SHORT, twins=trees.twins, smaller=smaller),
    GAMES.cases(trees.with_few_playouts, 0, within=LONGEST, smaller=smaller),
    PLAYOUTS.cases(any_budget, 0, smaller=smaller),
]
TINY = Traps(
    __file__,
    "tiny",
    TinyGame,
    GameTree,
    vary=lambda rng, tiny: TinyGame(disguised(rng, tiny.game), tiny.seed),
)
SLOW_STARTS = Cases(varied=trees.slow_starts)
ONE_WIN = Cases(fixed=[TinyGame(mirrored(GameTree.nested([-1, 1, -1])), 0)])
mcts_check = partial(
    check,
    "mcts_move",
    "answer",
    corners=[rare.FALSY, rare.DRAWS],
    causes=sampling_causes.OF_SAMPLING,
    draw=players.draw_whole,
)


@mcts_check(*SAMPLED, corners=[rare.FALSY, rare.FEW_ROUNDS])
def test_mcts_move_always_moves(solution, case):
    """mcts_move returns one of the moves, even after only 10 rounds."""
    players.expect_a_move(solution, case)


@mcts_check(Cases(fixed=trees.one_ply_games), TINY, SLOW_STARTS)
def test_mcts_move_converges(solution, tiny):
    """In a tiny game, mcts_move finds the best move in 200 rounds."""
    methods.sparing_draws(players.expect_convergence, solution, tiny)


@mcts_check(ONE_WIN)
def test_mcts_move_grows_a_tree(solution, tiny):
    """mcts_move spends most of its playouts on the move that does best, and grows a tree there."""
    methods.expect_guided_playouts(solution, tiny)


@mcts_check(Cases(fixed=lambda: TINY.fixed[::2]))
def test_mcts_move_goes_by_its_playouts(solution, tiny):
    """mcts_move still finds the best move of a tiny game when only playouts can reach its end."""
    methods.sparing_draws(methods.expect_convergence_by_playouts, solution, tiny)


test_mcts_move_wins_its_matches = reuse(
    test_evaluate_guides_a_player,
    matches_of("mcts_move"),
    question="mcts_move",
    causes=sampling_causes.OF_MATCHES,
    promise="Within its budget, mcts_move wins a match against each of the house's players.",
)


@showcase("deepening_move")
def show_a_game(solution):
    game = play_game(player_of(solution, "deepening_move"), "Careful", 0)
    return None if game.forfeit else replay("A game against Careful", game.columns, game.side)
