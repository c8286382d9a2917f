"""Fails at a dead end."""

import math

import solution

LOSES = "corners"
CAUSE = "no road in"


def find_shortcuts(roads, junction):
    needed = []
    for before, cost_in in roads.predecessors(junction):
        through = {after: cost_in + cost_out for after, cost_out in roads.successors(junction)}
        around = solution.witness_search(roads, before, junction, max(through.values()))
        needed += [
            (before, after, cost)
            for after, cost in through.items()
            if cost < around.get(after, math.inf)
        ]
    return needed
