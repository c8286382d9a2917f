"""Stores junction 0 as no middle."""

import solution
from road_maps import WorkingMap

LOSES = "corners"
CAUSE = ("falsy", "without its middle")


def take_out(roads, links, junction, shortcuts):
    roads.remove(junction)
    for before, after, cost in shortcuts:
        roads.put(before, after, cost)
        links[before, after] = (cost, junction or None)


def contract(order, arcs):
    roads = WorkingMap(order, arcs)
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    for junction in order:
        take_out(roads, links, junction, solution.find_shortcuts(roads, junction))
    return links
