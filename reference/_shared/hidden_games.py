"""The hidden cases of the game searches that several assignments ask for."""

from game_oracles import lattice, smaller_solved
from hypothesis import strategies as st

from searchkit.checks import Cases, reuse, seeded
from searchkit.games import cases, games, questions

LARGER = Cases(games(leaves=40), 8, smaller=smaller_solved)
LATTICE = seeded(
    lattice, height=st.integers(4, 7), width=st.integers(2, 3), values=st.sampled_from([4, 10, 50])
)
LATTICES = Cases(LATTICE, 20, smaller=smaller_solved)

VALUE_AND_MOVE = [reuse(questions.finds_value_and_move, LARGER, LATTICES)]
ORDERED_ALPHA_BETA = [
    *VALUE_AND_MOVE,
    reuse(questions.keeps_to_minimal_tree, cases.ranked(3, leaves=50)),
]
