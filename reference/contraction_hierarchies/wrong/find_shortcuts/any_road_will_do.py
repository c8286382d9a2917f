"""Never asks what a direct road costs."""

import math

import solution

CAUSE = ("whatever it costs", "One side")


def find_shortcuts(roads, junction):
    needed = []
    for before, cost_in in roads.predecessors(junction):
        through = {after: cost_in + cost_out for after, cost_out in roads.successors(junction)}
        around = solution.witness_search(roads, before, junction, max(through.values(), default=0))
        needed += [
            (before, after, cost)
            for after, cost in through.items()
            if after not in dict(roads.successors(before)) and cost < around.get(after, math.inf)
        ]
    return needed
