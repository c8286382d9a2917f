"""The promises about AND/OR graphs."""

from collections.abc import Iterator
from typing import Any

from searchkit.answers import as_bool, as_sequence, frozen, show
from searchkit.failure import fail
from searchkit.pictures import Picture
from searchkit.solution import Solution
from solving_games_checks.and_or import AndOr
from solving_games_checks.pictures import network

Graph = dict[Any, tuple[str, list[Any]]]

CIRCULAR = "A node is taken as solved because of itself, round a cycle."
REMEMBERED_FAILURE = (
    "A node that was visited before, or that failed only because an ancestor was still open, "
    "is taken as unsolvable."
)
LEAVES = 'An "and" node with no children is solved, and an "or" node with none is not.'


def answers(solution: Solution, case: AndOr) -> Iterator[tuple[Any, Any]]:
    """Each node, with what the function that is being marked says of it."""
    rows = ((case.graph, node) for node in case.graph)
    swept = solution.sweep(solution.question, "graph node", rows)
    return ((node, answer) for (_, node), answer in swept)


def _picture(case: AndOr, asked: Any) -> Picture | None:
    graph, solved = case.graph, case.solved
    return network(
        "The counterexample",
        "Solved nodes are green. The one that you were asked about has a double ring.",
        {node: children for node, (_, children) in graph.items()},
        {node: (graph[node][0], "better" if node in solved else "plain") for node in graph},
        asked,
    )


def expect_verdict(case: AndOr, node: Any, answer: Any) -> None:
    """`is_solved` told the truth."""
    graph, solved = case.graph, node in case.solved
    if as_bool(answer) != solved:
        why = REMEMBERED_FAILURE if solved else CIRCULAR
        fail(
            f"It returned {show(answer)}, but {show(node)} {'is' if solved else 'is not'} solved.",
            misconception=(why if _meets_again(graph, node) else "") if graph[node][1] else LEAVES,
            picture=lambda: _picture(case, node),
        )


def _meets_again(graph: Graph, node: Any) -> bool:
    met = [node]
    for each in met:
        met += graph[each][1]
        if len(set(met)) < len(met):
            return True
    return False


def expect_tree(case: AndOr, node: Any, answer: Any) -> None:
    """The answer is a solution tree of the node, or None where there is none."""
    graph, solved = case.graph, node in case.solved
    if answer is None and solved:
        why = REMEMBERED_FAILURE if _meets_again(graph, node) else ""
        fail(
            f"It returned None, but {show(node)} is solved, so it has a solution tree.",
            misconception=why if graph[node][1] else LEAVES,
            picture=lambda: _picture(case, node),
        )
    if answer is not None and (fault := _fault(graph, [node], frozen(answer))):
        fail(
            f"It returned {show(answer)}, but {fault}."
            + ("" if solved else f" The answer is None, since {show(node)} is not solved."),
            picture=lambda: _picture(case, node),
        )


def _fault(graph: Graph, allowed: list[Any], tree: Any) -> str:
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
