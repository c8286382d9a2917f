"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import painted_squares
from squares_puzzles import SAMPLE

from searchkit import Graph

# def test_backtrack_passes_a_dead_end():
#     tree = Graph("A", ["C"], [("A", "B", 1), ("A", "C", 1)])
#     assert list(painted_squares.backtrack(tree)) == ["C"]
