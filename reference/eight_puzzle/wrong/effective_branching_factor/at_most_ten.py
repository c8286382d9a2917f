"""Looks for b only between 1 and 10."""

import solution


def effective_branching_factor(nodes, depth):
    return min(10, solution.effective_branching_factor(nodes, depth))
