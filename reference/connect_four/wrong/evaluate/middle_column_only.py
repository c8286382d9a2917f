"""Knows no more than the referee's own estimate."""

LOSES = "strength"


def evaluate(board):
    return (board[3::7].count("X") - board[3::7].count("O")) / 8
