"""Lists only the rows after each move."""

import solution


def coin_plan(row):
    return solution.coin_plan(row)[1:]
