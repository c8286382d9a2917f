"""Moves coins in both directions."""

import solution


def coin_moves(row):
    return solution.coin_moves(row) + [each[::-1] for each in solution.coin_moves(row[::-1])]
