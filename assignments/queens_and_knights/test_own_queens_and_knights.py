"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import queens_and_knights
from chessboards import Diary

# def test_four_queens_have_two_solutions():
#     diary = Diary()
#     assert len(list(queens_and_knights.all_queens(4, diary.visit))) == 2
