"""Marks the wrong turn."""

CAUSE = "when White"


def zobrist_key(board, white, numbers):
    key = 0 if not white else numbers["black"]
    for square, letter in enumerate(board):
        if letter != ".":
            key ^= numbers[letter, square]
    return key
