"""AND/OR graphs to try, and the promises about them."""

import functools
import operator
from collections.abc import Iterator
from random import Random
from typing import Any

from searchkit.answers import as_bool, as_sequence, frozen, show
from searchkit.failure import fail
from searchkit.games import STATE_NAMES
from searchkit.pictures import Picture
from searchkit.solution import Solution
from solving_games_checks.pictures import network

AndOr = dict[Any, tuple[str, list[Any]]]

CIRCULAR = "A node is taken as solved because of itself, round a cycle."
REMEMBERED_FAILURE = (
    "A node that was visited before, or that failed only because an ancestor was still open, "
    "is taken as unsolvable."
)
LEAVES = 'An "and" node with no children is solved, and an "or" node with none is not.'


def solvable(graph: AndOr) -> set[Any]:
    """By a truth table: a node is solved if it is true in every row that obeys all the nodes.

    Each node's column of the table is one long number, so this is for small graphs only.
    """
    every_row = (1 << (1 << len(graph))) - 1
    column = {node: every_row // ((1 << (1 << i)) + 1) for i, node in enumerate(graph)}
    obedient = every_row
    for node, (kind, children) in graph.items():
        join, empty = (operator.and_, every_row) if kind == "and" else (operator.or_, 0)
        obedient &= column[node] | ~functools.reduce(join, map(column.__getitem__, children), empty)
    return {node for node in graph if not obedient & ~column[node]}


def random_graph(rng: Random, size: int, names: str) -> AndOr:
    """A graph with shared nodes, cycles, and both kinds of leaf."""
    nodes = rng.sample(STATE_NAMES[names](size), size)
    graph: AndOr = {nodes[0]: ("and", []), nodes[1]: (rng.choice(["and", "or"]), [])}
    for place, node in enumerate(nodes[2:], 2):
        children = [*rng.sample(nodes[:place], rng.randint(1, 2)), rng.choice(nodes)]
        children = list(dict.fromkeys(rng.sample(children, rng.randint(2, len(children)))))
        graph[node] = (rng.choice(["and", "or", "or"]), children)
    return {node: graph[node] for node in rng.sample(nodes, size)}


def ladder(rungs: int, kind: str, foot: str) -> AndOr:
    """Two nodes to a rung, each with both of the next for children: few nodes, but many paths."""
    graph: AndOr = {n: (kind, [n // 2 * 2 + 2, n // 2 * 2 + 3]) for n in range(2 * rungs)}
    return graph | {2 * rungs: (foot, []), 2 * rungs + 1: ("or", [0, 2 * rungs])}


def smaller_and_or(graph: AndOr) -> Iterator[AndOr]:
    """The graph without a node or an arc, or with plainer names."""
    for gone in graph if len(graph) > 1 else ():
        yield {n: (k, [c for c in cs if c != gone]) for n, (k, cs) in graph.items() if n != gone}
    for node, (kind, children) in graph.items():
        for gone in children:
            yield graph | {node: (kind, [child for child in children if child != gone])}
    name = dict(zip(graph, "ABCDEFGHIJKL"))
    if set(graph) != set(name.values()):
        yield {name[n]: (kind, [name[c] for c in cs]) for n, (kind, cs) in graph.items()}


def _picture(graph: AndOr, asked: Any) -> Picture | None:
    if len(graph) > 12:
        return None
    solved = solvable(graph)
    return network(
        "The counterexample",
        "Solved nodes are green. The one that you were asked about has a double ring.",
        {node: children for node, (_, children) in graph.items()},
        {node: (graph[node][0], "better" if node in solved else "plain") for node in graph},
        asked,
    )


def expect_verdict(graph: AndOr, node: Any, answer: Any, solved: bool) -> None:
    """`is_solved` told the truth."""
    if as_bool(answer) != solved:
        why = REMEMBERED_FAILURE if solved else CIRCULAR
        fail(
            f"It returned {show(answer)}, but {show(node)} {'is' if solved else 'is not'} solved.",
            misconception=(why if _meets_again(graph, node) else "") if graph[node][1] else LEAVES,
            picture=lambda: _picture(graph, node),
        )


def _meets_again(graph: AndOr, node: Any) -> bool:
    met = [node]
    for each in met:
        met += graph[each][1]
        if len(set(met)) < len(met):
            return True
    return False


def expect_verdicts(solution: Solution, graph: AndOr) -> None:
    """`is_solved` is right about every node of a small graph."""
    solved = solvable(graph)
    for (_, node), answer in solution.sweep("is_solved", "graph node", ((graph, n) for n in graph)):
        expect_verdict(graph, node, answer, node in solved)


def expect_trees(solution: Solution, graph: AndOr) -> None:
    """`solution_tree` is right about every node of a small graph."""
    solved, rows = solvable(graph), ((graph, node) for node in graph)
    for (_, node), answer in solution.sweep("solution_tree", "graph node", rows):
        expect_tree(graph, node, answer, node in solved)


def expect_tree(graph: AndOr, node: Any, answer: Any, solved: bool) -> None:
    """The answer is a solution tree of the node, or None where there is none."""
    if answer is None and solved:
        why = REMEMBERED_FAILURE if _meets_again(graph, node) else ""
        fail(
            f"It returned None, but {show(node)} is solved, so it has a solution tree.",
            misconception=why if graph[node][1] else LEAVES,
            picture=lambda: _picture(graph, node),
        )
    if answer is not None and (fault := _fault(graph, [node], frozen(answer))):
        fail(
            f"It returned {show(answer)}, but {fault}."
            + ("" if solved else f" The answer is None, since {show(node)} is not solved."),
            picture=lambda: _picture(graph, node),
        )


def _fault(graph: AndOr, allowed: list[Any], tree: Any) -> str:
    node, below = as_sequence(tree, "A tree, (node, subtrees),", 2)
    if node not in allowed:
        return f"{show(node)} stands where only {' or '.join(map(show, allowed))} may"
    kind, children = graph[node]
    subtrees = as_sequence(below, f"The subtrees of {show(node)}")
    if kind == "or" and not children:
        return f'{show(node)} is an "or" node with no children, which nothing solves'
    if len(subtrees) != (wanted := len(children) if kind == "and" else 1):
        return (
            f'the subtrees of the "{kind}" node {show(node)} number {len(subtrees)}, not {wanted}'
        )
    waiting = list(children)
    for subtree in subtrees:
        if fault := _fault(graph, waiting, subtree):
            return fault
        waiting.remove(subtree[0])
    return ""
