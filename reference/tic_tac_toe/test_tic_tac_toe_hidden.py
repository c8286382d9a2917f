"""The hidden checks: every board, in several orders, and minimax on larger games."""

import hidden_games
from census import census, choice_on, every_board, every_choice
from tic_tac_toe_checks import test_tic_tac_toe as public
from tic_tac_toe_checks.boards import halves, in_order_of_play

from searchkit.checks import Cases, reuse
from searchkit.games import cases


def after_the_openings():
    """The public checks have just begun the order of play, in a fresh program. This ends it."""
    return [tuple(choice for choice in every_choice() if choice not in public.OPENINGS)]


def other_orders(rng):
    """Every game from one early board, each played to its end; and some, fullest first."""

    def played_out(board):
        yield board
        following = list(census()[board].after.values())
        for after in rng.sample(following, len(following)):
            yield from played_out(after)

    start = rng.choice([board for board in census() if board.count(".") == 7])
    yield tuple(map(choice_on, dict.fromkeys(played_out(start))))
    some = rng.sample([board for board in census() if board.count(".") < 7], 400)
    yield in_order_of_play(map(choice_on, some))[::-1]


BOARDS = Cases(fixed=lambda: [every_board()], smaller=halves)

MORE_CASES = [
    reuse(hidden_games.VALUE_AND_MOVE, question="minimax"),
    reuse(public.test_minimax_stops_at_its_depth, cases.any_games(4)),
    reuse(public.test_player_knows_whose_turn_it_is, BOARDS),
    reuse(public.test_moves_are_the_free_squares, BOARDS),
    reuse(public.test_winner_has_three_in_a_line, BOARDS),
    reuse(public.test_evaluate_follows_the_formula, BOARDS),
    reuse(public.test_best_move_keeps_the_outcome, Cases(fixed=after_the_openings, smaller=halves)),
    reuse(public.test_best_move_in_a_fresh_program, Cases(varied=other_orders, smaller=halves)),
]
