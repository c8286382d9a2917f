"""Takes the greatest edge difference."""

import heapq
import math
from collections import Counter

import solution
from road_maps import Junction, WorkingMap

LOSES = "order"

CAUSE = "follows the junctions"


def build(junctions, arcs):
    roads, order, lost = (WorkingMap(junctions, arcs), [], Counter[Junction]())
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    queue = sorted((-math.inf, junction) for junction in junctions)
    while queue:
        _, junction = heapq.heappop(queue)
        shortcuts = solution.find_shortcuts(roads, junction)
        neighbours = [near for near, _ in roads.successors(junction) + roads.predecessors(junction)]
        priority = -len(solution.RoadMap(junctions, arcs).successors(junction))
        if queue and priority > queue[0][0]:
            heapq.heappush(queue, (priority, junction))
        else:
            order.append(junction)
            lost.update(set(neighbours))
            solution.take_out(roads, links, junction, shortcuts)
    return (order, links)
