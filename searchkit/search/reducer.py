"""Simpler versions of a graph, for making a counterexample small."""

import string
from collections.abc import Iterator
from typing import Any

from searchkit._base.graph import Graph
from searchkit.search.facts import GraphFacts, facts_of

MOST_ARCS = 80


def smaller_graphs(graph: Graph[Any]) -> Iterator[Graph[Any]]:
    """Simpler graphs that keep all that a check may rely on.

    A tree stays a tree, a goal within reach stays within reach, costs stay positive, and a
    consistent or admissible h stays so.
    """
    before = facts_of(graph)
    for change in _changes(graph, before):
        candidate = _without_unreachable(Graph(**graph.fields() | change))
        after = facts_of(candidate)
        if (
            bool(after.goals) == bool(before.goals)
            and not any(map(candidate.h, after.goals))
            and (after.is_consistent or not before.is_consistent)
            and (after.is_consistent or after.is_admissible or not before.is_admissible)
        ):
            yield candidate


def _changes(graph: Graph[Any], facts: GraphFacts) -> Iterator[dict[str, Any]]:
    """The boldest changes come first."""
    arcs, others = list(graph.arcs), facts.states[1:]
    if len(arcs) > MOST_ARCS:  # trying each arc would take too long, so just bring the goal nearer
        path = facts.best_path(by_cost=False)
        for halvings in range(1, len(path).bit_length()):
            kept = set(near := path[: -(len(path) >> halvings)])
            yield {"goals": near[-1:], "arcs": [a for a in arcs if {a[0], a[1]} <= kept]}
        return
    for state in others:
        yield {"arcs": [arc for arc in arcs if state not in arc[:2]]}
    for child, _ in graph.successors(graph.start):
        if child in others:
            yield {"start": child, "arcs": [arc for arc in arcs if graph.start not in arc[:2]]}
    for position in range(len(arcs)):
        yield {"arcs": arcs[:position] + arcs[position + 1 :]}
    for state in others:
        ways_in = [arc for arc in arcs if arc[1] == state]
        if len(ways_in) == 1 and state not in graph.goals:
            parent, _, extra = ways_in[0]
            rest = [arc for arc in arcs if arc[1] != state]
            yield {
                "arcs": [(parent, b, c + extra) if a == state else (a, b, c) for a, b, c in rest]
            }
    for field, members in (("goals", graph.goals), ("endless", graph.endless)):
        for member in members:
            yield {field: [each for each in members if each != member]}
    for state in graph.estimates:
        yield {"estimates": {s: value for s, value in graph.estimates.items() if s != state}}
    for position, (state, child, cost) in enumerate(arcs):
        if cost != 1:
            yield {"arcs": [*arcs[:position], (state, child, 1), *arcs[position + 1 :]]}
    in_order = sorted(facts.states, key=facts.steps_to)
    letters = list(string.ascii_uppercase[: len(in_order)])
    if not graph.endless and len(in_order) <= 26 and set(in_order) != set(letters):
        name = dict(zip(in_order, letters))
        yield {
            "start": "A",
            "goals": [name[goal] for goal in facts.goals],
            "arcs": [(name[a], name[b], cost) for a, b, cost in arcs if a in name],
            "estimates": {name[s]: h for s, h in graph.estimates.items() if s in name},
        }


def _without_unreachable(graph: Graph[Any]) -> Graph[Any]:
    reached = set(GraphFacts(graph).states)
    return Graph(
        graph.start,
        [goal for goal in graph.goals if goal in reached],
        [arc for arc in graph.arcs if arc[0] in reached],
        {state: value for state, value in graph.estimates.items() if state in reached},
        [door for door in graph.endless if door in reached],
    )
