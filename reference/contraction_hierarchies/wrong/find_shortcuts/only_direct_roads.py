"""Looks for a witness one road ahead."""

import math

LOSES = "economy"
CAUSE = "direct road"


def find_shortcuts(roads, junction):
    needed = []
    for before, cost_in in roads.predecessors(junction):
        through = {after: cost_in + cost_out for after, cost_out in roads.successors(junction)}
        around = {before: 0, **dict(roads.successors(before))}
        needed += [
            (before, after, cost)
            for after, cost in through.items()
            if cost < around.get(after, math.inf)
        ]
    return needed
