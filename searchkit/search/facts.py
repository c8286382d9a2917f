"""What is true of a graph: by the list of its paths, or by the labels that it carries."""

import importlib
import math
from collections import Counter
from functools import cached_property, lru_cache
from types import ModuleType
from typing import Any

from searchkit._base.errors import UsageError
from searchkit._base.graph import CORRIDOR, Graph
from searchkit.search.listing import MOST_PATHS, simple_paths
from searchkit.search.planted import PlantedGraph, Table


class GraphFacts:
    """The truth about one graph."""

    def __init__(self, graph: Graph[Any]) -> None:
        self.graph = graph
        self._by_cost, self._by_steps = _tables(graph)
        self.states = list(self._by_steps)
        self.goals = [goal for goal in graph.goals if goal in self._by_steps]
        self.best_cost = min(map(self.cost_to, self.goals), default=math.inf)
        self.best_steps = min(map(self.steps_to, self.goals), default=math.inf)

    def cost_to(self, state: Any) -> float:
        """g*: the cheapest cost from the start."""
        return self._measure(self._by_cost, state)

    def steps_to(self, state: Any) -> float:
        """The fewest steps from the start."""
        return self._measure(self._by_steps, state)

    def _measure(self, table: Table, state: Any) -> float:
        along, door = divmod(state, CORRIDOR) if self.graph.endless else (0, state)
        return table[door][0] + along

    def best_path(self, by_cost: bool) -> list[Any]:
        """A cheapest path to a goal, or one with the fewest steps. Empty if there is none."""
        table = self._by_cost if by_cost else self._by_steps
        path = sorted(self.goals, key=lambda goal: table[goal][0])[:1]
        while path and path[-1] != self.graph.start:
            path.append(table[path[-1]][1])
        return path[::-1]

    @cached_property
    def is_tree(self) -> bool:
        """Whether there is only one way to each state."""
        ways_in = Counter([self.graph.start, *(child for _, child, _ in self.graph.arcs)])
        return max(ways_in.values()) == 1

    @cached_property
    def is_consistent(self) -> bool:
        """Whether h never falls by more than a step costs."""
        h = self.graph.h
        return all(h(state) <= cost + h(child) for state, child, cost in self.graph.arcs)

    @cached_property
    def is_admissible(self) -> bool | None:
        """Whether h never exceeds the true remaining cost. None if there is too much to list."""
        graph, h = self.graph, self.graph.h
        if any(map(h, graph.goals)):
            return False
        # On a path that h overestimates, h falls too fast after the last state at which it does.
        for state in dict.fromkeys(a for a, b, cost in graph.arcs if h(a) > cost + h(b)):
            if not (paths := simple_paths(state, graph.arcs)):
                return None
            if any(cost < h(state) and graph.is_goal(path[-1]) for path, cost in paths):
                return False
        return True

    @cached_property
    def runaway(self) -> int:
        """More expansions than even deepening over every simple path needs, three times over.

        Where the paths are too many to list, it is only far more than a good search needs.
        """
        if not (paths := simple_paths(self.graph.start, self.graph.arcs)):
            return 200 + 10 * len(self.graph.arcs)
        passes = sum(len(paths[-1][0]) - len(path) + 2 for path, _ in paths)
        doors = sum(path[-1] in self.graph.endless for path, _ in paths)
        corridors = doors * (self.best_cost + self.best_steps**2 + 2) if doors else 0
        return 200 + 3 * int(passes + corridors) + min(self.blind_deepening(), 10_000)

    def blind_deepening(self) -> int:
        """The expansions of deepening that ignores cycles, and ends when it sees nothing new."""
        deepest = int(min(self.best_steps, max(map(self.steps_to, self.states)) + 1)) + 1
        # It reads the arcs. A walk by `successors` could be pasted as a search of any problem.
        heads: dict[Any, list[Any]] = {}
        for tail, head, _ in self.graph.arcs:
            heads.setdefault(tail, []).append(head)
        walks, total = Counter([self.graph.start]), 0
        for passes_left in range(deepest + 1, 0, -1):
            total += passes_left * walks.total()
            ends, walks = walks, Counter()
            for state, ways in ends.items():
                for child in heads.get(state, ()):
                    walks[child] += ways
                if self.graph.endless and state % CORRIDOR in self.graph.endless:
                    walks[state + CORRIDOR] += ways
        return total


def _tables(graph: Graph[Any]) -> tuple[Table, Table]:
    """The distances from the start, by cost and by steps."""
    if isinstance(graph, PlantedGraph):
        return graph.by_cost, graph.by_steps
    if not (paths := simple_paths(graph.start, graph.arcs)):
        distances, steps = _old_oracles().distances, [(a, b, 1) for a, b, _ in graph.arcs]
        return distances([graph.start], graph.arcs), distances([graph.start], steps)
    by_cost: Table = {graph.start: (0, None)}
    by_steps: Table = {graph.start: (0, None)}
    for path, cost in paths[1:]:
        for table, length in ((by_cost, cost), (by_steps, len(path) - 1)):
            if path[-1] not in table or length < table[path[-1]][0]:
                table[path[-1]] = (length, path[-2])
    return by_cost, by_steps


def _old_oracles() -> ModuleType:
    try:
        return importlib.import_module("searchkit.search._old_oracles")
    except ModuleNotFoundError:
        raise UsageError(
            f"A public check has a graph with over {MOST_PATHS:,} paths that repeat no state. "
            "Make it a PlantedGraph, which carries its own distances."
        ) from None


@lru_cache(maxsize=4096)
def facts_of(graph: Graph[Any]) -> GraphFacts:
    """The facts, worked out once for all the submissions that meet this graph."""
    return GraphFacts(graph)
