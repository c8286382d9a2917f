"""Every path of a small graph. What is true of the graph follows from these by definition."""

from collections.abc import Sequence
from typing import Any

Arc = tuple[Any, Any, float]
PricedPath = tuple[tuple[Any, ...], float]

MOST_PATHS = 10_000


def simple_paths(start: Any, arcs: Sequence[Arc], most: int = MOST_PATHS) -> list[PricedPath]:
    """All the paths from `start` that repeat no state, or none if there are more than `most`."""
    leaving: dict[Any, list[Arc]] = {}
    for arc in arcs:
        leaving.setdefault(arc[0], []).append(arc)
    paths: list[PricedPath] = [((start,), 0)]
    for path, price in paths:
        for _, child, cost in leaving.get(path[-1], ()):
            if child not in path:
                paths.append(((*path, child), price + cost))
        if len(paths) > most:
            return []
    return paths
