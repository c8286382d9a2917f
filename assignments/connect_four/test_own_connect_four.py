"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import connect_four
from four_games import EMPTY, ConnectFour, SampledTree

from searchkit import GameTree

# def test_the_first_disc_falls_to_the_bottom():
#     assert connect_four.play(EMPTY, 0) == "." * 35 + "X......"
