"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import alpha_beta

from searchkit import GameTree

# def test_alpha_beta_is_not_tempted_by_the_nine():
#     game = GameTree.nested([[4, 7], [1, 9]])  # A leads to B and C, and those to the payoffs
#     assert alpha_beta.alpha_beta(game, "A", 2) == (4, "B")
