"""Adds every shortcut that beats a direct link."""

import itertools
import math

import solution
from road_maps import WorkingMap

LOSES = "economy"
CAUSE = "two roads is cheaper"


def contract(order, arcs):
    roads = WorkingMap(order, arcs)
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    for junction in order:
        pairs = itertools.product(roads.predecessors(junction), roads.successors(junction))
        ways = [(a, b, cost_in + cost_out) for (a, cost_in), (b, cost_out) in pairs if a != b]
        better = [way for way in ways if way[2] < links.get(way[:2], [math.inf])[0]]
        solution.take_out(roads, links, junction, better)
    return links
