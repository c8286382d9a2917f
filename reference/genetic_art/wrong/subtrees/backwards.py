"""Builds paths from below."""

CAUSE = "up to the root"


def subtrees(tree):
    found = {(): tree}
    for place in range(1, len(tree) if isinstance(tree, tuple) else 0):
        found |= {(*path, place): each for path, each in subtrees(tree[place]).items()}
    return found
