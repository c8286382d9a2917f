"""Replaces every subtree that is like the old one."""

CAUSE = "by what it is"


def graft(tree, path, branch):
    old = tree
    for place in path:
        old = old[place]

    def replaced(node):
        if node == old:
            return branch
        return (node[0], *map(replaced, node[1:])) if isinstance(node, tuple) else node

    return replaced(tree)
