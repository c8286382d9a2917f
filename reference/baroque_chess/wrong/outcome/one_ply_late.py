"""Plays on at ply 80."""

from baroque_boards import LAST_PLY

CAUSE = "ply 80"


def outcome(board, plies):
    if "K" not in board or "k" not in board:
        return 1 if "K" in board else -1
    if plies <= LAST_PLY:
        return None
    lead = sum(map(str.isupper, board)) - sum(map(str.islower, board))
    return (lead > 0) - (lead < 0)
