"""Rounds more than the promise allows."""

import solution


def effective_branching_factor(nodes, depth):
    return round(solution.effective_branching_factor(nodes, depth), 2)
