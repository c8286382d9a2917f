"""The hidden checks: boards that are drawn afresh, tangled games, and the match against Greedy."""

from functools import partial
from random import Random

import baroque_cases as draw
import hidden_games
from baroque_chess_checks import choices, domains, tables
from baroque_chess_checks import test_baroque_chess as public
from baroque_chess_checks.pictures import replay
from baroque_referee import Position, after
from contest import BUDGET, greedy, player_of
from game_oracles import smaller_solved, solved

from searchkit.checks import Cases, check, reuse, seeded
from searchkit.failure import Failure, charged_to, fail
from searchkit.games import expect_value_and_move
from searchkit.matches import Forfeit, referee

GAMES, WINS = 16, 2
TIED = Cases(seeded(draw.tangle), 80, smaller=smaller_solved)
BOXED_IN = {"strategy": seeded(draw.boxed_in), "count": 3}


def boards(check_function, question, domain, build, count, *more):
    options = {"twins": draw.twins(question), "smaller": draw.fewer_pieces(question)}
    sets = [domain.cases(build, count, **options)]
    if domain is not domains.KEYS:
        quick = partial(build, out=draw.answer_only)
        sets.append(domain.cases(quick, 6 * count, smaller=options["smaller"]))
    return reuse(
        check_function, *sets, *(Cases(**each, smaller=options["smaller"]) for each in more)
    )


def pieces(check_function, kind, count):
    build = partial(draw.piece, kind=kind)
    everywhere = {"varied": partial(draw.everywhere, kind=kind)}
    return boards(check_function, draw.QUESTIONS[kind], domains.PIECES, build, count, everywhere)


MORE_CASES = [
    pieces(public.test_freezer, "F", 9),
    pieces(public.test_king, "K", 18),
    pieces(public.test_squeezer, "S", 30),
    pieces(public.test_coordinator, "C", 18),
    pieces(public.test_leaper, "L", 24),
    pieces(public.test_step_back, "B", 18),
    pieces(public.test_imitator, "I", 36),
    boards(public.test_is_frozen, "is_frozen", domains.PIECES, draw.beside_a_freezer, 60),
    boards(public.test_outcome, "outcome", domains.ENDINGS, draw.ending, 36),
    boards(public.test_successors, "successors", domains.TURNS, draw.turn, 15, BOXED_IN),
    boards(public.test_zobrist_key, "zobrist_key", domains.KEYS, draw.key, 9),
    boards(public.test_next_key, "next_key", domains.KEYS, draw.step, 18),
    reuse(public.test_table_search, hidden_games.LATTICES, TIED, hidden_games.LARGER),
    reuse(public.test_best_move, domains.CHOICES.cases(choices.choice, 20)),
]


def solved_lattices(rng):
    case = tables.lattice(rng, 22, 4)
    return [case._replace(game=solved(case.game))]


@check("table_search", "effort", Cases(varied=solved_lattices), causes=[tables.no_table])
def test_table_is_right_and_saves_work(solution, case):
    """table_search finds the value of a game that is full of transpositions, in few expansions."""
    run = tables.expect_few_expansions(solution, case)
    with charged_to("answer"):
        expect_value_and_move(run)


@check("choose_move", "answer")
def test_beats_greedy(solution):
    """choose_move wins 2 games of Baroque chess out of 16 against Greedy."""
    wins, player = 0, player_of(solution, allowed=2 * BUDGET)
    for seed in range(GAMES):
        is_white = seed % 2 == 0
        players = (player, greedy) if is_white else (greedy, player)
        moves, payoff, failure = referee(Position(), players, Random(seed))
        if payoff == (1 if is_white else -1):
            if (wins := wins + 1) == WINS:
                return
            continue
        side, shown = "White" if is_white else "Black", moves
        picture = partial(_replay, shown, side)
        if isinstance(failure, Failure) and not isinstance(failure, Forfeit):
            failure.picture, failure.counterexample = picture, _position(moves)
            raise failure
        ending = (
            f"it forfeited: {failure.problem}" if failure else "it lost" if payoff else "it drew"
        )
        problem = f"In one, as {side}, {ending}. The moves were {' '.join(moves) or 'none'}."
        counterexample = _position(moves if failure else moves[:-2])
    fail(
        f"It won {wins} of {GAMES} games. {problem}", picture=picture, counterexample=counterexample
    )


def _replay(moves, side):
    return replay([after(moves[:n]).board for n in range(len(moves) + 1)], f"You are {side}.")


def _position(moves):
    board, plies, _ = after(moves)
    return (
        "import baroque_chess\nfrom baroque_boards import Baroque, State\n\n"
        f"state = State({board!r}, {plies})  # near the end\n"
        f"print(baroque_chess.choose_move(Baroque(baroque_chess), state, {BUDGET}))"
    )
