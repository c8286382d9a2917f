"""Counts only the deepest level."""


def effective_branching_factor(nodes, depth):
    return nodes ** (1 / depth)
