"""Forgets the later branches."""

CAUSE = "wrong number"


def graft(tree, path, branch):
    if not path:
        return branch
    place = path[0]
    return (*tree[:place], graft(tree[place], path[1:], branch))
