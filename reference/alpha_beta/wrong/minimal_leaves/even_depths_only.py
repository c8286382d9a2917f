"""Rounds both halves down."""


def minimal_leaves(branching, depth):
    return 2 * branching ** (depth // 2) - 1
