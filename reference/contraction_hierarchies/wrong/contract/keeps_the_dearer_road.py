"""Never replaces a link."""

import solution
from road_maps import WorkingMap

CAUSE = "dearer road"


def take_out(roads, links, junction, shortcuts):
    roads.remove(junction)
    for before, after, cost in shortcuts:
        roads.put(before, after, cost)
        links.setdefault((before, after), (cost, junction))


def contract(order, arcs):
    roads = WorkingMap(order, arcs)
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    for junction in order:
        take_out(roads, links, junction, solution.find_shortcuts(roads, junction))
    return links
