"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import baroque_chess
from baroque_boards import board_with, captures, square_of

# def test_a_leaper_lands_just_behind_its_victim():
#     moves = baroque_chess.leaper_moves(board_with("La1 sa5"), square_of("a1"))
#     assert captures(moves) == {"a6": ["a5"]}
