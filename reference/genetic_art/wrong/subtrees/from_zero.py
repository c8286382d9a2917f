"""Counts the branches from 0."""

CAUSE = "counted from 0"


def subtrees(tree):
    found = {(): tree}
    for place in range(1, len(tree) if isinstance(tree, tuple) else 0):
        found |= {(place - 1, *path): each for path, each in subtrees(tree[place]).items()}
    return found
