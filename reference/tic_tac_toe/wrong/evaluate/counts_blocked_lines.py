"""Scores lines that hold both marks."""

from solution import WEIGHTS, lines


def evaluate(board):
    return sum(WEIGHTS[line.count("X")] - WEIGHTS[line.count("O")] for line in lines(board))
