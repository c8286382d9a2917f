"""The public checks. Each states a promise that your code must keep."""

from baroque_chess_checks import choices, disguises, domains, rules, tables
from baroque_chess_checks.pictures import draw_case
from searchkit.answers import as_bool, as_int
from searchkit.checks import Cases, check, reuse
from searchkit.games import cases, draw_game
from searchkit.traps import Traps
from searchkit.worked import Worked


def worked(name, vary=disguises.of_a_piece, at_least=16):
    return Traps(__file__, name, Worked, vary=vary, at_least=at_least)


@check("freezer_moves", "answer", worked("freezers", at_least=8), draw=draw_case)
def test_freezer(solution, case):
    """{question} gives every square that the piece can go to, with just what it captures."""
    rules.expect_moves(solution, case, rules.ask(solution, case))


test_king = reuse(test_freezer, worked("kings"), question="king_moves")
test_squeezer = reuse(test_freezer, worked("squeezers", at_least=24), question="squeezer_moves")
test_coordinator = reuse(test_freezer, worked("coordinators"), question="coordinator_moves")
test_leaper = reuse(test_freezer, worked("leapers"), question="leaper_moves")
test_step_back = reuse(test_freezer, worked("step_backs"), question="step_back_moves")
test_imitator = reuse(
    test_freezer,
    worked("imitators", at_least=50),
    question="imitator_moves",
    corners=rules.OF_IMITATORS,
)


@check("is_frozen", "answer", worked("frozen", at_least=40), draw=draw_case)
def test_is_frozen(solution, case):
    """is_frozen tells whether an enemy beside the piece freezes it."""
    rules.expect_answer(solution, case, as_bool(rules.ask(solution, case)))


@check("outcome", "answer", worked("endings", disguises.of_an_ending, 30), draw=draw_case)
def test_outcome(solution, case):
    """outcome says who has won, or returns None if the game goes on."""
    rules.expect_answer(solution, case, rules.ask(solution, case))


TURNS = worked("turns", disguises.of_a_turn, 24)


@check("successors", "answer", TURNS, corners=rules.OF_TURNS, draw=draw_case)
def test_successors(solution, case):
    """successors returns the board after each legal move, once."""
    rules.expect_successors(solution, case, rules.ask(solution, case))


@check("zobrist_key", "answer", worked("keys", disguises.of_a_key, 10), draw=draw_case)
def test_zobrist_key(solution, case):
    """{question} gives the exclusive or of the numbers that apply."""
    rules.expect_answer(solution, case, as_int(rules.ask(solution, case)))


test_next_key = reuse(test_zobrist_key, worked("steps", disguises.of_a_key), question="next_key")


@check(
    "table_search",
    "answer",
    cases.any_games(5),
    cases.stored(__file__, "games"),
    cases.awkward(0),
    cases.long_games(),
    corners=tables.CORNERS,
    causes=tables.CAUSES,
    draw=draw_game,
)
def test_table_search(solution, case):
    """table_search returns the minimax value at the given depth, and a move that achieves it."""
    tables.expect_minimax(solution, case)


@check(
    "table_search", "effort", domains.LATTICES.cases(tables.lattice, 0), causes=[tables.no_table]
)
def test_table_saves_work(solution, case):
    """table_search does not search a position again and again."""
    tables.expect_few_expansions(solution, case)


SMALL_CHOICES = Cases(
    varied=lambda rng: [
        choices.choice(rng, side, depth, moves, goes, 1)
        for depth in (1, 2, 3, 4, 5)
        for moves in (2, 3)
        for goes in (0, 40)
        for side in ("max", "min")
    ]
)
CHOICES = domains.CHOICES.cases(choices.choice, 15)


@check(
    "choose_move",
    "answer",
    SMALL_CHOICES,
    Cases(fixed=choices.decided),
    CHOICES,
    causes=choices.CAUSES,
    draw=choices.draw,
)
def test_best_move(solution, case):
    """choose_move returns a best move, where its budget is enough to see which that is."""
    choices.expect_best_move(case, *choices.run(solution, case))


@check("choose_move", "budget", SMALL_CHOICES, CHOICES, draw=choices.draw)
def test_budget(solution, case):
    """choose_move calls successors no more often than its budget allows."""
    choices.expect_within_budget(case, choices.run(solution, case)[0])
