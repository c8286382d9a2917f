"""Cannot replace the root."""

import solution

LOSES = "corners"
CAUSE = ("path is empty", "off by one")


def graft(tree, path, branch):
    if len(path) == 1:
        return solution.graft(tree, path, branch)
    place = path[0]
    return (*tree[:place], graft(tree[place], path[1:], branch), *tree[place + 1 :])
