"""The truth about any graph, for the checks of format 1. A release of format 2 leaves this out."""

from collections.abc import Iterable, Sequence
from typing import Any

from searchkit.search.listing import Arc, simple_paths


def distances(sources: Iterable[Any], arcs: Sequence[Arc]) -> dict[Any, tuple[float, Any]]:
    """Bellman and Ford's method: each reachable state's distance, and the state before it."""
    best: dict[Any, tuple[float, Any]] = dict.fromkeys(sources, (0, None))
    changed = True
    while changed:
        changed = False
        for state, child, cost in arcs:
            if state in best and (child not in best or best[state][0] + cost < best[child][0]):
                best[child] = (best[state][0] + cost, state)
                changed = True
    return best


def costs_to_goal(goals: Iterable[Any], arcs: Sequence[Arc]) -> dict[Any, float]:
    """The true remaining cost of each state from which a goal can be reached."""
    backwards = [(child, state, cost) for state, child, cost in reversed(arcs)]
    return {state: cost for state, (cost, _) in distances(goals, backwards).items()}


def simple_path_ends(start: Any, arcs: Sequence[Arc], most: int) -> list[list[Any]] | None:
    """For each length, where the paths that repeat no state end. None if there are over `most`."""
    ends: dict[int, list[Any]] = {}
    for path, _ in simple_paths(start, arcs, most):
        ends.setdefault(len(path), []).append(path[-1])
    return list(ends.values()) or None
