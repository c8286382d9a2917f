"""The most that the release gives away: the referee's rules and playouts, which matches need.

The referee reads no board, so the lazy student must still work out how it lays out its bits. It
has nothing to offer `play`, or any of the searches.
"""

import random

AT_MOST = {"winner": ["answer"], "moves": ["answer"], "evaluate": ["answer", "strength"]}

BOTTOM = sum(1 << 7 * column for column in range(7))
COLUMN = [0b111111 << 7 * column for column in range(7)]


def _has_four(discs):
    a, b, c, d = discs & discs >> 1, discs & discs >> 6, discs & discs >> 7, discs & discs >> 8
    return bool(a & a >> 2 or b & b >> 12 or c & c >> 14 or d & d >> 16)


def children(mine, theirs):
    landing = 0 if _has_four(theirs) else (mine | theirs) + BOTTOM
    return {c: (theirs, mine | bit) for c in range(7) if (bit := landing & COLUMN[c])}


def playout(mine, theirs):
    """The payoff for the player who has just moved."""
    sign = 1
    while not _has_four(theirs):
        if not (landing := ((mine | theirs) + BOTTOM) & BOTTOM * 0b111111):
            return 0
        while not (bit := landing & random.choice(COLUMN)):
            pass
        mine, theirs, sign = theirs, mine | bit, -sign
    return sign


# The student's own lines begin here.
def bits(board, side):
    return sum(1 << 7 * (i % 7) + 5 - i // 7 for i in range(42) if board[i] == side)


def winner(board):
    return next((side for side in "XO" if _has_four(bits(board, side))), None)


def position(board):
    return [bits(board, side) for side in ("OX" if board.count(".") % 2 else "XO")]


def moves(board):
    return list(children(*position(board)))


def evaluate(board):
    mean = sum(playout(*position(board)) for _ in range(20)) / 21
    return mean if board.count(".") % 2 else -mean
