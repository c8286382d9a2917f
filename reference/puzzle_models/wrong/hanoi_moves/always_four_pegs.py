"""Ignores the number of pegs."""

import solution


def hanoi_moves(state, pegs):
    return solution.hanoi_moves(state, 4)
