"""Reading a tree that a student has made, and comparing it with another."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from formulas import BRANCHES, LIMIT, VARIABLES, Path, Tree, size

from searchkit import answers
from searchkit.answers import FORGOT_RETURN, count
from searchkit.failure import fail

LISTS = "An inner node is a list, and not a tuple."
WRONG_COUNT = "An operator is given the wrong number of branches."
NO_OPERATOR = "An operator is lost, or a tree is put in its place at index 0."
UNCLAMPED = "A number is changed, and is not clamped afterwards."
ONE_TOO_MANY = "The count of nodes is out by one."


def show(value: Any) -> str:
    """In full, where that is short enough. The usual way leaves out all that lies deep."""
    return text if len(text := repr(value)) < 400 else answers.show(value)


def nodes(tree: Tree) -> list[Tree]:
    """Every subtree, the root first."""
    found = [tree]
    for node in found:
        found += node[1:] if isinstance(node, tuple) else ()
    return found


def at(tree: Tree, path: Path) -> Tree:
    for place in path:
        tree = tree[place]
    return tree


def _fault(node: Tree) -> tuple[str, str] | None:
    if isinstance(node, list):
        return "is a list", LISTS
    if not isinstance(node, tuple):
        if type(node) in (int, float):
            return None if abs(node) <= LIMIT else ("is not within LIMIT", UNCLAMPED)
        return None if node in VARIABLES else ("is no leaf", "")
    if not node or not isinstance(node[0], str) or node[0] not in BRANCHES:
        return "does not begin with an operator", NO_OPERATOR
    if len(node) != 1 + (wanted := BRANCHES[node[0]]):
        return f"should have {count(wanted, 'branch', 'branches')}", WRONG_COUNT
    return None


def as_tree(
    value: Any, most: int | None = None, said: str = "It returned", made_of: Sequence[Tree] = ()
) -> Tree:
    for node in nodes(value):
        if fault := _fault(node):
            slip = FORGOT_RETURN if value is None and said == "It returned" else fault[1]
            part = "which" if node is value else f"in which {show(node)}"
            fail(f"{said} {show(value)}, {part} {fault[0]}.", misconception=slip)
    if most is not None and size(value) > most:
        problem = f"{said} {show(value)}, which has {size(value)} nodes. The most is {most}."
        # A graft that also changes a subtree's twin overshoots too, with no fault in the counting.
        has_twins = any(len(set(nodes(tree))) < size(tree) for tree in made_of)
        fail(problem, misconception=None if has_twins else ONE_TOO_MANY * (size(value) == most + 1))
    return value


def place_of(old: Tree, new: Tree) -> Path | None:
    """The path outside which two trees are the same, or None if they are the same all over."""
    path: Path = ()
    while old != new:
        if not (isinstance(old, tuple) and isinstance(new, tuple) and old[0] == new[0]):
            return path
        first, *others = (n for n in range(1, len(old)) if old[n] != new[n])
        if others:
            return path
        path, old, new = (*path, first), old[first], new[first]
    return None


def relabelled(tree: Tree, labels: Mapping[Any, Any]) -> Tree:
    if isinstance(tree, tuple):
        return (labels.get(tree[0], tree[0]), *(relabelled(each, labels) for each in tree[1:]))
    return labels.get(tree, tree)


def shuffled_labels(rng: Random) -> dict[str, str]:
    """Each variable, and each operator, for another of as many branches."""
    groups = [VARIABLES, *([name for name in BRANCHES if BRANCHES[name] == n] for n in (1, 2))]
    return {a: b for group in groups for a, b in zip(group, rng.sample(group, len(group)))}
