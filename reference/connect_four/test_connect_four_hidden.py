"""The hidden checks: other boards, and endgames and games whose answers an oracle gives."""

import hidden_games as shared
from connect_four_checks import test_connect_four as public
from connect_four_checks.domains import BOARDS, ENDGAMES, UNFINISHED
from connect_four_checks.histories import smaller_histories, unfinished, with_ending
from four_cases import decisive_game, endgame, next_endgames, smaller_decisive, tiny_game
from hypothesis import strategies as st

from searchkit.checks import Cases, reuse, seeded

ANY_BOARDS = BOARDS.cases(with_ending, 0, smaller=smaller_histories)
OPEN_BOARDS = UNFINISHED.cases(unfinished, 0, smaller=smaller_histories)
DRAWN_ENDGAMES = ENDGAMES.cases(
    endgame, 6, twins=lambda _, each: next_endgames(each), smaller=next_endgames
)
DECISIVE = Cases(seeded(decisive_game, height=st.integers(3, 6)), 15, smaller=smaller_decisive)
# To prove one of these fair takes long, so they are only mined.
TINY = Cases(seeded(tiny_game, size=st.integers(5, 9)), 0)

MORE_CASES = [
    reuse([public.test_winner, public.test_moves], ANY_BOARDS),
    reuse(public.test_evaluate_stays_within_the_payoffs, OPEN_BOARDS),
    reuse(public.test_outcome_of_a_finished_game, ANY_BOARDS),
    reuse(public.test_outcome, DRAWN_ENDGAMES),
    *shared.ORDERED_ALPHA_BETA,
    reuse(public.test_deepening_move_looks_deep_enough, DECISIVE),
    reuse(public.test_mcts_move_converges, TINY),
]
