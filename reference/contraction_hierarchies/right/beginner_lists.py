"""No heap, ties get a shortcut, and the order is by the number of neighbours."""

from road_maps import WorkingMap


def witness_search(roads, source, avoid, limit):
    done = {}
    waiting = {source: 0}
    while len(waiting) > 0:
        here = min(waiting, key=waiting.get)
        done[here] = waiting.pop(here)
        for there, cost in roads.successors(here):
            total = done[here] + cost
            if there in done or there == avoid or total > limit:
                continue
            if there not in waiting or total < waiting[there]:
                waiting[there] = total
    return done


def find_shortcuts(roads, junction):
    shortcuts = []
    for a, first in roads.predecessors(junction):
        for b, second in roads.successors(junction):
            found = witness_search(roads, a, junction, first + second)
            if a != b and (b not in found or found[b] == first + second):
                shortcuts.append([a, b, first + second])
    return shortcuts


def contract_one(roads, links, junction):
    for a, b, cost in find_shortcuts(roads, junction):
        links[(a, b)] = [cost, junction]
        roads.put(a, b, cost)
    roads.remove(junction)


def contract(order, arcs):
    links = {(a, b): [cost, None] for a, b, cost in arcs}
    roads = WorkingMap(order, arcs)
    for junction in order:
        contract_one(roads, links, junction)
    return links


def build(junctions, arcs):
    links = {(a, b): [cost, None] for a, b, cost in arcs}
    roads = WorkingMap(junctions, arcs)
    order = []
    while roads.junctions:
        sizes = {j: len(roads.successors(j)) * len(roads.predecessors(j)) for j in roads.junctions}
        order.append(min(sizes, key=sizes.get))
        contract_one(roads, links, order[-1])
    return [order, links]


def query(hierarchy, start, goal):
    forward, backward = {}, {}
    best = (float("inf"), None)
    for end, done, step in (start, forward, hierarchy.up_from), (goal, backward, hierarchy.up_to):
        waiting = {end: (0, [end])}
        while waiting:
            here = min(waiting, key=waiting.get)
            cost, way = done[here] = waiting.pop(here)
            if cost > best[0]:
                break
            if done is backward and here in forward and forward[here][0] + cost < best[0]:
                best = (forward[here][0] + cost, forward[here][1][:-1] + way[::-1])
            for there, more in step(here):
                if there not in done and (there not in waiting or cost + more < waiting[there][0]):
                    waiting[there] = (cost + more, [*way, there])
    return best[1]


def unpack(links, route):
    route = list(route)
    i = 0
    while i < len(route) - 1:
        middle = links[(route[i], route[i + 1])][1]
        if middle is None:
            i += 1
        else:
            route.insert(i + 1, middle)
    return route
