"""Returns a list for no route."""

import heapq
import math

LOSES = "corners"
CAUSE = "empty list"


def query(hierarchy, start, goal):
    climbs = (hierarchy.up_from, hierarchy.up_to)
    settled = [{}, {}]
    waiting = [(0, 0, [start]), (0, 1, [goal])]
    best, route = (math.inf, None)
    while waiting and waiting[0][0] < best:
        so_far, end, way = heapq.heappop(waiting)
        if (top := way[-1]) in settled[end]:
            continue
        settled[end][top] = (so_far, way)
        if top in settled[1 - end]:
            (ascent, way_up), (descent, way_down) = (settled[0][top], settled[1][top])
            if ascent + descent < best:
                best, route = (ascent + descent, way_up + way_down[-2::-1])
        for higher, cost in climbs[end](top):
            heapq.heappush(waiting, (so_far + cost, end, [*way, higher]))
    return route or []
