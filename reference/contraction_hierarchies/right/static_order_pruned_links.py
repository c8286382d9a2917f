"""One fixed order, witnesses that may pass the junction, and meetings noted on relaxing."""

import heapq
from math import inf

from road_maps import RoadMap, WorkingMap


def witness_search(roads, source, avoid, limit):
    best, heap = {source: 0}, [(0, source)]
    while heap:
        cost, here = heapq.heappop(heap)
        for there, more in roads.successors(here) if cost == best[here] else ():
            if there != avoid and limit >= cost + more < best.get(there, inf):
                best[there] = cost + more
                heapq.heappush(heap, (cost + more, there))
    return best


def find_shortcuts(roads, junction):
    """A way through the junction is needed only if it is a cheapest way."""
    out = roads.successors(junction)
    for a, first in roads.predecessors(junction) if out else ():
        true = witness_search(roads, a, None, first + max(cost for _, cost in out))
        yield from ((a, b, first + cost) for b, cost in out if b != a and true[b] == first + cost)


def contract(order, arcs):
    roads, middles, links = WorkingMap(order, arcs), {}, {}
    for junction in order:
        for a, b, cost in list(find_shortcuts(roads, junction)):
            roads.put(a, b, cost)
            middles[a, b] = junction
        ways = [((junction, b), cost) for b, cost in roads.successors(junction)]
        ways += [((a, junction), cost) for a, cost in roads.predecessors(junction)]
        links.update((pair, (cost, middles.get(pair))) for pair, cost in ways)
        roads.remove(junction)
    return links


def build(junctions, arcs):
    roads = RoadMap(junctions, arcs)

    def difference(junction):
        going = len(roads.successors(junction)) + len(roads.predecessors(junction))
        return len(list(find_shortcuts(roads, junction))) - going

    order = sorted(junctions, key=difference)
    return order, contract(order, arcs)


def query(hierarchy, start, goal):
    if start == goal:
        return [start]
    known = [{start: (0, [start])}, {goal: (0, [goal])}]
    heaps, best, route = [[(0, start)], [(0, goal)]], inf, None
    while going := [end for end in (0, 1) if heaps[end] and heaps[end][0][0] <= best]:
        end = min(going, key=lambda each: len(heaps[each]))
        cost, here = heapq.heappop(heaps[end])
        if cost > known[end][here][0]:
            continue
        for there, more in hierarchy.up_to(here) if end else hierarchy.up_from(here):
            if cost + more < known[end].get(there, [inf])[0]:
                known[end][there] = cost + more, [*known[end][here][1], there]
                heapq.heappush(heaps[end], (cost + more, there))
                if there in known[1 - end] and known[0][there][0] + known[1][there][0] < best:
                    best = known[0][there][0] + known[1][there][0]
                    route = known[0][there][1] + known[1][there][1][::-1][1:]
    return route


def unpack(links, route):
    driven, ahead = [route[0]], route[:0:-1]
    while ahead:
        middle = links[driven[-1], ahead[-1]][1]
        if middle is None:
            driven.append(ahead.pop())
        else:
            ahead.append(middle)
    return driven
