"""Takes out one captured piece."""

CAUSE = "Only one"


def next_key(key, board, start, end, captured, numbers):
    for square in (start, *captured[:1]):
        key ^= numbers[board[square], square]
    return key ^ numbers[board[start], end] ^ numbers["black"]
