"""The hidden cases of the game searches that several assignments ask for."""

from searchkit.checks import Cases, reuse
from searchkit.games import cases, questions, smaller_games

LARGER = cases.any_games(25, leaves=40)
LONG = Cases(fixed=lambda: cases.for_both_sides([(cases.race(12), 12)]), smaller=smaller_games)

ORDERED_ALPHA_BETA = [
    reuse(questions.finds_value_and_move, LARGER, LONG),
    reuse(questions.keeps_to_minimal_tree, cases.ranked(6, leaves=50)),
]
