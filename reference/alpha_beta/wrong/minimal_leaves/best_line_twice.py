"""Forgets that the two halves share a leaf."""


def minimal_leaves(branching, depth):
    return branching ** ((depth + 1) // 2) + branching ** (depth // 2)
