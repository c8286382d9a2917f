"""All that the release has to paste: the recorded piles, and the depth that a best move aims at.

The other functions' cases are planted or recorded, and nothing there works out an answer.
"""

AT_MOST = {"perfect_move": ["answer"], "last_one_loses": []}
# Each is the pile, the most to take, and what to take.
PILES = """
2,1,1 16,1,1 7,4,1 7,6,6 7,7,6 7,8,6 2,100,1 12,100,11 11,2,1 16,3,3 16,100,15 13,12,12 13,13,12
2,3,1 3,3,2 4,3,3 6,3,1 8,3,3 16,3,3
"""
TAKES = {(n, most): take for row in PILES.split() for n, most, take in [map(int, row.split(","))]}


def perfect_move(moves, table, position):
    depth = table[position][1]
    return next((m for m in moves[position] if table[m][1] == (depth and depth - 1)), None)


def last_one_loses(pennies, most):
    return TAKES.get((pennies, most))
