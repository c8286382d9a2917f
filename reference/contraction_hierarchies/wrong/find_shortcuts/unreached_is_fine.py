"""Adds nothing where the search finds no way at all."""

import solution

CAUSE = "does not reach"


def find_shortcuts(roads, junction):
    needed = []
    for before, cost_in in roads.predecessors(junction):
        through = {after: cost_in + cost_out for after, cost_out in roads.successors(junction)}
        around = solution.witness_search(roads, before, junction, max(through.values(), default=0))
        needed += [
            (before, after, cost) for after, cost in through.items() if cost < around.get(after, 0)
        ]
    return needed
