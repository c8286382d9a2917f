"""Gives the outcome for the side to move."""

import solution


def outcome(board):
    return solution.outcome(board) * (-1) ** board.count(".")
