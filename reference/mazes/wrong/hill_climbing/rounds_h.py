"""Rounds h, so that a slightly better successor counts as a tie."""

import solution

LOSES = "effort"


def hill_climbing(problem, h):
    return solution.hill_climbing(problem, lambda state: float(f"{h(state):.9g}"))
