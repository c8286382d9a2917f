"""What a tree is made of, and how to write one out."""

from typing import Any

Tree = Any  # a variable, a number, or a tuple of an operator and its branches
Path = tuple[int, ...]

VARIABLES = ("x", "y", "c")
BRANCHES = {
    "add": 2,
    "sub": 2,
    "mul": 2,
    "div": 2,
    "sin": 1,
    "exp": 1,
    "log": 1,
    "sqrt": 1,
    "if": 3,
}
LIMIT = 1_000_000

_SIGNS = {"add": "+", "sub": "-", "mul": "*", "div": "/"}


def size(tree: Tree) -> int:
    """The number of its nodes, both operators and leaves.

    >>> size("x"), size(("add", "x", ("sin", 0.5)))
    (1, 4)
    """
    return 1 + sum(map(size, tree[1:])) if isinstance(tree, tuple) else 1


def as_text(tree: Tree) -> str:
    """The tree as a formula.

    >>> as_text(("add", "x", ("sin", 0.5)))
    '(x + sin(0.5))'
    """
    if not isinstance(tree, tuple):
        return tree if isinstance(tree, str) else f"{tree:.3g}"
    branches = [as_text(branch) for branch in tree[1:]]
    if tree[0] in _SIGNS:
        return "(" + f" {_SIGNS[tree[0]]} ".join(branches) + ")"
    return f"{tree[0]}({', '.join(branches)})"
