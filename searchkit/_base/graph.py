"""A search problem written out arc by arc."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, cast

from searchkit._base.protocols import State

CORRIDOR = 1000


class Graph(Generic[State]):
    """A `Problem` made of one-way arcs `(from, to, cost)`, with an optional heuristic.

    >>> problem = Graph("A", ["C"], [("A", "B", 1), ("A", "C", 5)], estimates={"A": 2})
    >>> problem.successors("A"), problem.is_goal("C"), problem.h("A"), problem.h("B")
    ([('B', 1), ('C', 5)], True, 2, 0)

    To make the space infinite, number its states below 1000 and name some as `endless`. From such
    a state `s`, a corridor of steps that cost 1 runs on for ever: `s + 1000`, `s + 2000`, ...
    """

    def __init__(
        self,
        start: State,
        goals: Iterable[State],
        arcs: Iterable[tuple[State, State, float]],
        estimates: Mapping[State, float] | None = None,
        endless: Iterable[State] = (),
    ) -> None:
        self.start = start
        self.goals = tuple(goals)
        self.arcs = tuple(arcs)
        self.estimates = dict(estimates or {})
        self.endless = tuple(endless)
        self._successors: dict[State, list[tuple[State, float]]] = {}
        for state, child, cost in self.arcs:
            self._successors.setdefault(state, []).append((child, cost))

    def is_goal(self, state: State) -> bool:
        """Whether the state is one of the goals."""
        return state in self.goals

    def successors(self, state: State) -> list[tuple[State, float]]:
        """The arcs that leave the state, in the order given, after any endless corridor."""
        arcs = list(self._successors.get(state, ()))
        if self.endless and cast(Any, state) % CORRIDOR in self.endless:
            arcs.insert(0, (cast(Any, state) + CORRIDOR, 1))
        return arcs

    def h(self, state: State) -> float:
        """The state's estimate, or 0. Along a corridor it falls by 1 with each step."""
        if self.endless:
            steps, door = divmod(cast(Any, state), CORRIDOR)
            return cast(float, max(0, self.estimates.get(door, 0) - steps))
        return self.estimates.get(state, 0)

    def fields(self) -> dict[str, Any]:
        """The arguments that build this graph."""
        fields = {"start": self.start, "goals": list(self.goals), "arcs": list(self.arcs)}
        optional = {"estimates": self.estimates, "endless": list(self.endless)}
        return fields | {name: value for name, value in optional.items() if value}

    def __repr__(self) -> str:
        return f"Graph({', '.join(f'{name}={value!r}' for name, value in self.fields().items())})"
