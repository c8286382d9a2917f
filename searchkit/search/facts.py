"""What is true of a graph, worked out by sweeping over its arcs and not by searching it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from searchkit._base.graph import CORRIDOR, Graph

Arc = tuple[Any, Any, float]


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
    children: dict[Any, list[Any]] = {}
    for state, child, _ in arcs:
        children.setdefault(state, []).append(child)
    ends, level = [], [(start, frozenset([start]))]
    while level:
        ends.append([state for state, _ in level])
        if (most := most - len(level)) < 0:
            return None
        level = [
            (child, used | {child})
            for state, used in level
            for child in children.get(state, ())
            if child not in used
        ]
    return ends


class GraphFacts:
    """The truth about one graph."""

    def __init__(self, graph: Graph[Any]) -> None:
        self.graph = graph
        self._by_cost = distances([graph.start], graph.arcs)
        self._by_steps = distances([graph.start], [(a, b, 1) for a, b, _ in graph.arcs])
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

    def _measure(self, table: dict[Any, tuple[float, Any]], state: Any) -> float:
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
    def is_admissible(self) -> bool:
        """Whether h never exceeds the true remaining cost."""
        remaining = costs_to_goal(self.graph.goals, self.graph.arcs)
        return all(self.graph.h(state) <= cost for state, cost in remaining.items())

    @cached_property
    def runaway(self) -> int:
        """More expansions than even deepening over every simple path needs, three times over."""
        ends = simple_path_ends(self.graph.start, self.graph.arcs, 10_000)
        assert ends, "a watched graph may have at most 10,000 simple paths"
        passes = sum(len(level) * (len(ends) - depth + 1) for depth, level in enumerate(ends))
        doors = sum(state in self.graph.endless for level in ends for state in level)
        corridors = doors * (self.best_cost + self.best_steps**2 + 2) if doors else 0
        return 200 + 3 * int(passes + corridors) + min(self._blind_deepening(), 10_000)

    def _blind_deepening(self) -> int:
        """The expansions of deepening that ignores cycles, and ends when it sees nothing new."""
        deepest = int(min(self.best_steps, max(map(self.steps_to, self.states)) + 1)) + 1
        walks, total = Counter([self.graph.start]), 0
        for passes_left in range(deepest + 1, 0, -1):
            total += passes_left * walks.total()
            ends, walks = walks, Counter()
            for state, ways in ends.items():
                for child, _ in self.graph.successors(state):
                    walks[child] += ways
        return total


@lru_cache(maxsize=4096)
def facts_of(graph: Graph[Any]) -> GraphFacts:
    """The facts, worked out once for all the submissions that meet this graph."""
    return GraphFacts(graph)
