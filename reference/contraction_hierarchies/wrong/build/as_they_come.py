"""Does not choose."""

import solution

LOSES = "order"


def build(junctions, arcs):
    return junctions, solution.contract(junctions, arcs)
