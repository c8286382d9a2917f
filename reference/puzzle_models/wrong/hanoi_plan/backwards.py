"""Returns the plan from the goal to the start."""

import solution


def hanoi_plan(state, pegs):
    return solution.hanoi_plan(state, pegs)[::-1]
