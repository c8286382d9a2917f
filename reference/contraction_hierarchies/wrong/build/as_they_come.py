"""Does not choose."""

import solution

LOSES = "order"

CAUSE = "follows the junctions"


def build(junctions, arcs):
    return junctions, solution.contract(junctions, arcs)
