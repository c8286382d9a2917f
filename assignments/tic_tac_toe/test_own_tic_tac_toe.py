"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import tic_tac_toe

from searchkit import GameTree

# def test_minimax_expects_the_worst():
#     game = GameTree.nested([[4, 7], [9, 1]])  # A leads to B and C, and those to the payoffs
#     assert tic_tac_toe.minimax(game, "A", 2) == (4, "B")
