"""The truth about any graph. It would solve several questions, so no public check may use it."""

from collections.abc import Iterable, Sequence
from typing import Any

Arc = tuple[Any, Any, float]


def distances(sources: Iterable[Any], arcs: Sequence[Arc]) -> dict[Any, tuple[float, Any]]:
    """Each reachable state's distance, and the state before it, by relaxing arcs in rounds."""
    leaving: dict[Any, list[Arc]] = {}
    for arc in arcs:
        leaving.setdefault(arc[0], []).append(arc)
    known: dict[Any, tuple[float, Any]] = dict.fromkeys(sources, (0, None))
    lowered = dict.fromkeys(known)
    while lowered:
        last_round, lowered = lowered, {}
        for tail, head, cost in (arc for state in last_round for arc in leaving.get(state, ())):
            if head not in known or known[tail][0] + cost < known[head][0]:
                known[head], lowered[head] = (known[tail][0] + cost, tail), None
    return known


def costs_to_goal(goals: Iterable[Any], arcs: Sequence[Arc]) -> dict[Any, float]:
    """The true remaining cost of each state from which a goal can be reached."""
    turned = distances(goals, [(head, tail, cost) for tail, head, cost in arcs])
    return {state: cost for state, (cost, _) in turned.items()}
