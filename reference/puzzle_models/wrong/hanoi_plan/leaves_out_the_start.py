"""Lists only the states after each move."""

import solution


def hanoi_plan(state, pegs):
    return solution.hanoi_plan(state, pegs)[1:]
