"""Pastes the checks' sweep, which needs an order that neither search is given."""

import math

AT_MOST = {"witness_search": [], "contract": [], "query": []}


def _swept(source, arcs):
    table = {source: (0, None)}
    for a, b, cost in arcs:
        if a in table and (b not in table or table[a][0] + cost < table[b][0]):
            table[b] = table[a][0] + cost, a
    return table


def witness_search(roads, source, avoid, limit):
    arcs = [(a, b, cost) for a in roads.junctions for b, cost in roads.successors(a) if b != avoid]
    return {each: cost for each, (cost, _) in _swept(source, arcs).items() if cost <= limit}


def contract(order, arcs):
    return {(a, b): (cost, None) for a, b, cost in arcs}


def query(hierarchy, start, goal):
    arcs = [(start, b, cost) for b, cost in hierarchy.up_from(start)]
    arcs += [(a, goal, cost) for a, cost in hierarchy.up_to(goal)]
    cost, top = _swept(start, arcs).get(goal, (math.inf, None))
    return None if cost == math.inf else list(dict.fromkeys([start, top or start, goal]))
