"""Scores the board for the side to move."""

import solution

LOSES = "strength"


def evaluate(board):
    return solution.evaluate(board) * (-1) ** board.count(".")
