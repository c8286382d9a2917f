"""The hidden checks: minimax on larger and longer games. The public sweeps are already whole."""

from tic_tac_toe_checks import test_tic_tac_toe as public
from tic_tac_toe_checks.cases import endgames

from searchkit.checks import Cases, reuse
from searchkit.games import cases, smaller_games

LARGER = cases.any_games(20, leaves=35)
LONG = Cases(
    fixed=lambda: [*cases.for_both_sides([(cases.race(12), 12)]), *endgames("X...O...X")],
    smaller=smaller_games,
)


MORE_CASES = [
    reuse(public.test_minimax_finds_the_value_and_a_move, LARGER, LONG),
    reuse(public.test_minimax_stops_at_its_depth, LARGER),
]
