"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import france_routes
from france_map import trip

from searchkit import Graph

# def test_breadth_first_takes_the_direct_road():
#     problem = Graph("A", ["C"], [("A", "B", 1), ("B", "C", 1), ("A", "C", 9)])
#     assert france_routes.breadth_first(problem) == ["A", "C"]
