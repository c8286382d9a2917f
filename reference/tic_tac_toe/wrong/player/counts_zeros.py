"""Counts the digit 0 for the letter O."""


def player(board):
    return "O" if board.count("X") > board.count("0") else "X"
