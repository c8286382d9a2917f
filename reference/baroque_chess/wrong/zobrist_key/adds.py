"""Adds the numbers."""

CAUSE = "added"


def zobrist_key(board, white, numbers):
    key = 0 if white else numbers["black"]
    for square, letter in enumerate(board):
        if letter != ".":
            key += numbers[letter, square]
    return key
