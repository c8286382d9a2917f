"""Leaves the shortcuts out of the map."""

import solution
from road_maps import WorkingMap

CAUSE = "not put into the map"


def take_out(roads, links, junction, shortcuts):
    roads.remove(junction)
    for before, after, cost in shortcuts:
        links[before, after] = (cost, junction)


def contract(order, arcs):
    roads = WorkingMap(order, arcs)
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    for junction in order:
        take_out(roads, links, junction, solution.find_shortcuts(roads, junction))
    return links
