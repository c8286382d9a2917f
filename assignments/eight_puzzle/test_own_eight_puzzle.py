"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import eight_puzzle
from sliding_puzzle import GOAL, SlidingPuzzle, read

from searchkit import Graph

# def test_the_blank_is_not_a_tile():
#     assert eight_puzzle.misplaced(read("123456708"), GOAL) == 1
