"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import puzzle_models

# def test_one_disc_can_go_anywhere():
#     assert sorted(puzzle_models.hanoi_moves((0,), 3)) == [(1,), (2,)]
