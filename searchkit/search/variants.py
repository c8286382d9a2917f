"""Other versions of a graph: under new names, to another scale, or with one thing changed."""

import itertools
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from searchkit._base.graph import Graph
from searchkit.search.facts import facts_of
from searchkit.search.listing import simple_paths
from searchkit.search.planted import PlantedGraph
from searchkit.search.strategies import tidy

STATE_KINDS = ("numbers", "strings", "tuples")


def names(kind: str, count: int) -> list[Any]:
    """The first few states of a kind. One is falsy, and some are easily confused."""
    if kind == "numbers":
        return [0, -1, -2, *range(1, count)][:count]
    parts: Any = "aAb1" if kind == "strings" else (0, -1, -2, 1)
    words = (word for size in itertools.count() for word in itertools.product(parts, repeat=size))
    return ["".join(w) if kind == "strings" else w for w in itertools.islice(words, count)]


def states_in(graph: Graph[Any]) -> list[Any]:
    """Every state that the graph mentions, in order."""
    ends = (state for arc in graph.arcs for state in arc[:2])
    return sorted({graph.start, *graph.goals, *graph.estimates, *ends})


def renamed(graph: Graph[Any], name: Mapping[Any, Any], scale: float = 1) -> Graph[Any]:
    """A finite graph under other names, with its costs and estimates multiplied."""
    plain = Graph(
        name[graph.start],
        [name[goal] for goal in graph.goals],
        [(name[a], name[b], tidy(cost * scale)) for a, b, cost in graph.arcs],
        {name[state]: tidy(h * scale) for state, h in graph.estimates.items() if h},
    )
    if not isinstance(graph, PlantedGraph):
        return plain
    costs = {name[state]: tidy(cost * scale) for state, cost in graph.costs.items()}
    steps = {name[state]: count for state, count in graph.steps.items()}
    return PlantedGraph(**plain.fields(), costs=costs, steps=steps)


def named_at_random(rng: Random, graph: Graph[Any], kind: str = "", scale: float = 1) -> Graph[Any]:
    """The graph under names that say nothing."""
    states = states_in(graph)
    new = rng.sample(names(kind or rng.choice(STATE_KINDS), len(states)), len(states))
    return renamed(graph, dict(zip(states, new)), scale)


def disguised(rng: Random, graph: Graph[Any]) -> Graph[Any]:
    """The same problem, on which a search breaks its ties in the same way."""
    if graph.endless:
        return graph
    states = states_in(graph)
    new = sorted(rng.sample(names(rng.choice(STATE_KINDS), len(states) + 40), len(states)))
    return renamed(graph, dict(zip(states, new)), rng.choice([0.5, 1, 2, 4]))


def twins(rng: Random, graph: Graph[Any]) -> Iterator[Graph[Any]]:
    """A small finite graph with other costs, arcs, goals, start or h. A consistent h stays so."""
    facts, fields = facts_of(graph), graph.fields()
    best = set(itertools.pairwise(facts.best_path(by_cost=True)))
    dearest = max((cost for *_, cost in graph.arcs), default=0)
    other = rng.choice(facts.states[1:] or facts.states)
    changes: list[dict[str, Any]] = [
        {"arcs": [(a, b, c + 4 * dearest * ((a, b) in best)) for a, b, c in graph.arcs]},
        {"arcs": [arc for arc in graph.arcs if arc[:2] != max(best, default=None)]},
        {
            "goals": [other],
            "estimates": {
                s: h - graph.h(other) for s, h in graph.estimates.items() if h > graph.h(other)
            },
        },
    ]
    if simple_paths(other, graph.arcs, 400):
        changes.append({"start": other})
    if graph.estimates:
        changes.append({"estimates": {}})
    return (Graph(**fields | change) for change in changes)
