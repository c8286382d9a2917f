"""Asks for a missionary only on the way over."""

import solution


def crossings(state, missionaries, cannibals, capacity, missionary_rows):
    rows = missionary_rows and state[2] == 1
    return solution.crossings(state, missionaries, cannibals, capacity, rows)
