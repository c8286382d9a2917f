"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import missionaries

from searchkit import Graph

# def test_cannibals_on_their_own_are_safe():
#     assert missionaries.is_safe((0, 2, 1), 3, 3)
