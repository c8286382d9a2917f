"""The hidden checks: other boards, drawn endgames, and larger games."""

import functools

import hidden_games as shared
from connect_four_checks import test_connect_four as public
from connect_four_checks.boards import expect_outcome, is_calm, not_won, quiet_game
from connect_four_checks.trees import smaller_unfinished, with_a_budget
from hypothesis import strategies as st

from searchkit.checks import Cases, check, reuse, seeded
from searchkit.games import games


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


def last_moves():
    return [child for each in not_won(1) for child in each.children().values() if child.payoff]


ANY_BOARDS = public.boards(lambda: [*not_won(1), *last_moves()])


@check("outcome", "answer", ENDGAMES)
def test_outcome_of_other_endgames(solution, position):
    """outcome returns how an endgame ends under best play: 1 if X wins, -1 if O wins, or 0."""
    expect_outcome(solution, position, truth(position))


MORE_CASES = [
    reuse([public.test_winner, public.test_moves], ANY_BOARDS),
    reuse(public.test_play, public.boards(lambda: not_won(1)[::3])),
    reuse(public.test_evaluate_stays_within_the_payoffs, public.boards(lambda: not_won(1))),
    *shared.ORDERED_ALPHA_BETA,
    reuse(public.test_deepening_move_looks_deep_enough, BUDGETED),
]
