"""Contraction hierarchies."""

### BEGIN SOLUTION
import heapq
import itertools
import math
from collections import Counter

### END SOLUTION
from road_maps import Arc, Hierarchy, Junction, Links, RoadMap, WorkingMap


def witness_search(
    roads: RoadMap, source: Junction, avoid: Junction | None, limit: float
) -> dict[Junction, float]:
    """Return the cheapest cost of each junction within the limit, on ways that miss `avoid`."""
    ### BEGIN SOLUTION
    settled: dict[Junction, float] = {}
    waiting: list[tuple[float, Junction]] = [(0, source)]
    while waiting:
        so_far, junction = heapq.heappop(waiting)
        if junction not in settled:
            settled[junction] = so_far
            for after, cost in roads.successors(junction):
                if after != avoid and so_far + cost <= limit:
                    heapq.heappush(waiting, (so_far + cost, after))
    return settled
    ### END SOLUTION


def find_shortcuts(roads: RoadMap, junction: Junction) -> list[Arc]:
    """Return the (from, to, cost) that keep every distance once the junction is gone."""
    ### BEGIN SOLUTION
    needed = []
    for before, cost_in in roads.predecessors(junction):
        through = {after: cost_in + cost_out for after, cost_out in roads.successors(junction)}
        around = witness_search(roads, before, junction, max(through.values(), default=0))
        needed += [(before, after, cost) for after, cost in through.items()
                   if cost < around.get(after, math.inf)]  # fmt: skip
    return needed
    ### END SOLUTION


### BEGIN SOLUTION
def take_out(roads: WorkingMap, links: Links, junction: Junction, shortcuts: list[Arc]) -> None:
    """Put the shortcuts in the junction's place. Each is cheaper than any link that it replaces."""
    roads.remove(junction)
    for before, after, cost in shortcuts:
        roads.put(before, after, cost)
        links[before, after] = cost, junction


### END SOLUTION
def contract(order: list[Junction], arcs: list[Arc]) -> Links:
    """Return the links that come of contracting the junctions in this order."""
    ### BEGIN SOLUTION
    roads = WorkingMap(order, arcs)
    links: Links = {(a, b): (cost, None) for a, b, cost in arcs}
    for junction in order:
        take_out(roads, links, junction, find_shortcuts(roads, junction))
    return links
    ### END SOLUTION


def build(junctions: list[Junction], arcs: list[Arc]) -> tuple[list[Junction], Links]:
    """Return a good order, and the links that come of it."""
    ### BEGIN SOLUTION
    roads, order, lost = WorkingMap(junctions, arcs), [], Counter[Junction]()
    links: Links = {(a, b): (cost, None) for a, b, cost in arcs}
    queue = sorted((-math.inf, junction) for junction in junctions)
    while queue:
        _, junction = heapq.heappop(queue)
        shortcuts = find_shortcuts(roads, junction)
        neighbours = [near for near, _ in roads.successors(junction) + roads.predecessors(junction)]
        priority = len(shortcuts) - len(neighbours) + lost[junction]
        if queue and priority > queue[0][0]:
            heapq.heappush(queue, (priority, junction))
        else:
            order.append(junction)
            lost.update(set(neighbours))
            take_out(roads, links, junction, shortcuts)
    return order, links
    ### END SOLUTION


def query(hierarchy: Hierarchy, start: Junction, goal: Junction) -> list[Junction] | None:
    """Return a cheapest route along links, or None if there is none."""
    ### BEGIN SOLUTION
    climbs = (hierarchy.up_from, hierarchy.up_to)
    settled: list[dict[Junction, tuple[float, list[Junction]]]] = [{}, {}]
    waiting: list[tuple[float, int, list[Junction]]] = [(0, 0, [start]), (0, 1, [goal])]
    best, route = math.inf, None
    while waiting and waiting[0][0] < best:
        so_far, end, way = heapq.heappop(waiting)
        if (top := way[-1]) in settled[end]:
            continue
        settled[end][top] = so_far, way
        if top in settled[1 - end]:
            (ascent, way_up), (descent, way_down) = settled[0][top], settled[1][top]
            if ascent + descent < best:
                best, route = ascent + descent, way_up + way_down[-2::-1]
        for higher, cost in climbs[end](top):
            heapq.heappush(waiting, (so_far + cost, end, [*way, higher]))
    return route
    ### END SOLUTION


def unpack(links: Links, route: list[Junction]) -> list[Junction]:
    """Return the route with every shortcut replaced by the roads that it stands for."""
    ### BEGIN SOLUTION
    driven = route[:1]
    for before, after in itertools.pairwise(route):
        _, middle = links[before, after]
        driven += [after] if middle is None else unpack(links, [before, middle, after])[1:]
    return driven
    ### END SOLUTION
