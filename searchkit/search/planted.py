"""A graph that carries its own truth, because it has too many paths to list."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from searchkit._base.graph import Graph
from searchkit._base.protocols import State
from searchkit.search.listing import Arc

Table = dict[Any, tuple[float, Any]]  # each state's distance from the start, and the state before


class PlantedGraph(Graph[State]):
    """A `Graph` with the cheapest `costs` and the fewest `steps` to each state that can be reached.

    They are verified, and false ones raise ValueError. `steps` may be left out where every arc
    costs 1. A state that is reached by a free step must be listed after the state before it.
    """

    def __init__(
        self,
        start: State,
        goals: Iterable[State],
        arcs: Iterable[tuple[State, State, float]],
        estimates: Mapping[State, float] | None = None,
        endless: Iterable[State] = (),
        *,
        costs: Mapping[State, float],
        steps: Mapping[State, float] | None = None,
    ) -> None:
        super().__init__(start, goals, arcs, estimates, endless)
        self.costs, self.steps = dict(costs), dict(costs if steps is None else steps)
        self.by_cost = _verified(start, self.arcs, self.costs)
        self.by_steps = _verified(start, [(a, b, 1) for a, b, _ in self.arcs], self.steps)

    def __repr__(self) -> str:
        return f"Planted{super().__repr__()[:-1]}, costs={self.costs!r}, steps={self.steps!r})"


def _verified(start: Any, arcs: Sequence[Arc], labels: Mapping[Any, float]) -> Table:
    """Labels are distances if no arc beats them, and each is met by an arc from an earlier one."""
    if labels.get(start) != 0:
        raise ValueError("The start's label must be 0.")
    rank = {state: place for place, state in enumerate(sorted(labels, key=labels.__getitem__))}
    before = {start: None}
    for state, child, cost in arcs:
        if state not in labels:
            continue
        if child not in labels or labels[state] + cost < labels[child]:
            raise ValueError(f"The arc from {state!r} to {child!r} beats the label of its end.")
        if labels[state] + cost == labels[child] and rank[state] < rank[child]:
            before.setdefault(child, state)
    for state in labels.keys() - before.keys():
        raise ValueError(f"No arc leads to {state!r} for as little as its label says.")
    return {state: (labels[state], before[state]) for state in rank}
