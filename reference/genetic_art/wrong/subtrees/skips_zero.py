"""Takes the leaf 0 for nothing."""

LOSES = "corners"
CAUSE = ("leaf 0", "truth", "falsy", "two branches")


def subtrees(tree):
    found = {(): tree} if tree else {}
    for place in range(1, len(tree) if isinstance(tree, tuple) else 0):
        found |= {(place, *path): each for path, each in subtrees(tree[place]).items()}
    return found
