"""Leaves empty places at the left end."""

import solution


def coin_moves(row):
    return [each[2:] for each in solution.coin_moves("1." + row)]
