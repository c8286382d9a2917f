"""Gives up at a line of three empty squares."""

from solution import lines


def winner(board):
    for line in lines(board):
        if len(set(line)) == 1:
            return None if line == "..." else line[0]
    return None
