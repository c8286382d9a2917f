"""Forgets the junctions that have no road."""

import heapq
import math
from collections import Counter

import solution
from road_maps import Junction, WorkingMap

CAUSE = "no road"


def build(junctions, arcs):
    roads, order, lost = (WorkingMap(junctions, arcs), [], Counter[Junction]())
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    queue = sorted((-math.inf, junction) for junction in {end for arc in arcs for end in arc[:2]})
    while queue:
        _, junction = heapq.heappop(queue)
        shortcuts = solution.find_shortcuts(roads, junction)
        neighbours = [near for near, _ in roads.successors(junction) + roads.predecessors(junction)]
        priority = len(shortcuts) - len(neighbours) + lost[junction]
        if queue and priority > queue[0][0]:
            heapq.heappush(queue, (priority, junction))
        else:
            order.append(junction)
            lost.update(set(neighbours))
            solution.take_out(roads, links, junction, shortcuts)
    return (order, links)
