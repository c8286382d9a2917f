"""Adds every way through."""

import itertools

LOSES = "economy"
CAUSE = "every way through"


def find_shortcuts(roads, junction):
    pairs = itertools.product(roads.predecessors(junction), roads.successors(junction))
    return [(a, b, cost_in + cost_out) for (a, cost_in), (b, cost_out) in pairs if a != b]
