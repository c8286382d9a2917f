"""Makes the space finite, by letting no row grow beyond twelve places."""

import solution

every_move = solution.coin_moves
solution.coin_moves = lambda row: [each for each in every_move(row) if len(each) <= 12]
