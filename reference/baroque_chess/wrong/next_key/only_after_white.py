"""Never takes Black's turn out."""

CAUSE = "never taken out"


def next_key(key, board, start, end, captured, numbers):
    for square in (start, *captured):
        key ^= numbers[board[square], square]
    return key ^ numbers[board[start], end] ^ numbers["black"] * board[start].isupper()
