"""Gives the turn to O when the counts are level."""


def player(board):
    return "X" if board.count("X") < board.count("O") else "O"
