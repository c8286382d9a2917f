"""Takes turns from one call to the next."""

CALLS = []


def player(board):
    CALLS.append(board)
    return "X" if len(CALLS) % 2 else "O"
