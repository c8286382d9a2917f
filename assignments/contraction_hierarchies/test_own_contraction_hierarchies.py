"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import contraction_hierarchies
from road_maps import Hierarchy, RoadMap

# def test_the_only_way_needs_a_shortcut():
#     roads = RoadMap("ABC", [("A", "B", 2), ("B", "C", 3)])
#     assert contraction_hierarchies.find_shortcuts(roads, "B") == [("A", "C", 5)]
