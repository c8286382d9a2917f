"""Does not take the sign."""

from baroque_boards import LAST_PLY

CAUSE = "lead"


def outcome(board, plies):
    if "K" not in board or "k" not in board:
        return 1 if "K" in board else -1
    if plies < LAST_PLY:
        return None
    return sum(map(str.isupper, board)) - sum(map(str.islower, board))
