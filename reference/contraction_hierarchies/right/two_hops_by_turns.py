"""Witnesses of two roads only, neighbours updated at once, and ends that take turns to the last."""

import math
from heapq import heappop, heappush
from itertools import pairwise

from road_maps import WorkingMap


def dijkstra(source, step):
    """Yield (cost, junction, previous). A junction is expanded when the next one is asked for."""
    heap, seen = [(0, 0, source, None)], set()
    while heap:
        cost, hops, here, previous = heappop(heap)
        if here not in seen:
            seen.add(here)
            yield cost, here, previous
            for there, more in step(here):
                heappush(heap, (cost + more, hops + 1, there, here))


def witness_search(roads, source, avoid, limit):
    found = {}
    for cost, here, _ in dijkstra(
        source, lambda j: [r for r in roads.successors(j) if r[0] != avoid]
    ):
        if cost > limit:
            break
        found[here] = float(cost)
    return found


def find_shortcuts(roads, junction):
    found = set()
    for a, cost_in in roads.predecessors(junction):
        near = {a: 0}
        for x, first in roads.successors(a):
            for b, second in [(x, 0), *roads.successors(x)] if x != junction else ():
                near[b] = min(near.get(b, math.inf), first + second)
        ways = ((a, b, cost_in + cost_out) for b, cost_out in roads.successors(junction))
        found |= {way for way in ways if way[2] < near.get(way[1], math.inf)}
    return found


def hard_to_avoid(roads, junction):
    ways = sorted(find_shortcuts(roads, junction))
    return [
        (a, b, cost) for a, b, cost in ways if b not in witness_search(roads, a, junction, cost)
    ]


class Contraction:
    def __init__(self, junctions, arcs, find):
        self.find = find
        self.roads = WorkingMap(junctions, arcs)
        self.links = {(a, b): (cost, None) for a, b, cost in arcs}

    def neighbours(self, junction):
        return [j for j, _ in self.roads.successors(junction) + self.roads.predecessors(junction)]

    def difference(self, junction):
        return len(self.find(self.roads, junction)) - len(self.neighbours(junction))

    def take(self, junction):
        for a, b, cost in sorted(self.find(self.roads, junction)):
            self.roads.put(a, b, cost)
            self.links[a, b] = cost, junction
        self.roads.remove(junction)


def contract(order, arcs):
    work = Contraction(order, arcs, find_shortcuts)
    for junction in order:
        work.take(junction)
    return work.links


def build(junctions, arcs):
    work, order = Contraction(junctions, arcs, hard_to_avoid), []
    left = {junction: work.difference(junction) for junction in junctions}
    while left:
        order.append(junction := min(left, key=left.get))
        near = set(work.neighbours(junction))
        work.take(junction)
        del left[junction]
        left.update({each: work.difference(each) for each in near})
    return tuple(order), work.links


def query(hierarchy, start, goal):
    searches = [dijkstra(start, hierarchy.up_from), dijkstra(goal, hierarchy.up_to)]
    tables, least, best, top = [{}, {}], [0, 0], math.inf, None
    while min(least) < best:
        for end in (0, 1):
            least[end], here, previous = next(searches[end], (math.inf, None, None))
            if here is not None:
                tables[end][here] = least[end], previous
                if here in tables[1 - end] and least[end] + tables[1 - end][here][0] <= best:
                    best, top = least[end] + tables[1 - end][here][0], here
    if top is None:
        return None
    route = [top]
    for table in tables:
        while table[route[-1]][1] is not None:
            route.append(table[route[-1]][1])
        route = route[::-1] if table is tables[0] else route
    return tuple(route)


def unpack(links, route):
    def roads(a, b):
        middle = links[a, b][1]
        if middle is None:
            yield b
        else:
            yield from roads(a, middle)
            yield from roads(middle, b)

    return [route[0], *(j for a, b in pairwise(route) for j in roads(a, b))]
