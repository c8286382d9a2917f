"""Expands a junction each time that it comes off the heap."""

import heapq
import math

LOSES = "effort"
CAUSE = "expanded again"


def witness_search(roads, source, avoid, limit):
    costs, waiting = {source: 0}, [(0, source)]
    while waiting:
        so_far, junction = heapq.heappop(waiting)
        for after, cost in roads.successors(junction):
            if after != avoid and limit >= so_far + cost < costs.get(after, math.inf):
                costs[after] = so_far + cost
                heapq.heappush(waiting, (so_far + cost, after))
    return costs
