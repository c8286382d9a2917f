"""Generators, decrease-key in a dictionary, the lower key first, and A* as reduced costs."""

import math
from types import SimpleNamespace


def straight_line(a, b):
    def point(north, east):
        north, east = math.radians(north), math.radians(east)
        return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)

    return round(2 * 6371 * math.asin(math.dist(point(*a), point(*b)) / 2), 4)


def travel_time(a, b, speeds):
    return straight_line(a, b) * 60 / speeds[max(speeds, key=speeds.get)]


def landmark_bound(a, b, landmarks):
    signed = (pair for tables in landmarks for pair in zip(tables, (1, -1)))
    return max([0] + [sign * (t[b] - t[a]) for t, sign in signed if {a, b} <= t.keys()])


def settle(root, arcs, found, h=lambda _: 0):
    """Yield each state just before it is expanded. `found` holds (cost, path) so far."""
    found[root] = 0, [root]
    waiting = {root: h(root)}
    while waiting:
        state = min(reversed(waiting), key=waiting.get)
        yield state
        del waiting[state]
        g, path = found[state]
        for other, cost in reversed(arcs(state)):
            if other not in found or g + cost < found[other][0]:
                found[other] = g + cost, [*path, other]
                waiting[other] = g + cost + h(other)


def costs_from_start(problem):
    found = {}
    return {state: found[state][0] for state in settle(problem.start, problem.successors, found)}


def a_star(problem, h):
    found = {}
    states = settle(problem.start, problem.successors, found, h)
    return next((found[state][1] for state in states if problem.is_goal(state)), None)


def bidirectional_dijkstra(problem):
    found = {}, {}
    waves = [
        settle(problem.start, problem.successors, found[0]),
        settle(problem.goal, problem.predecessors, found[1]),
    ]
    tops = [next(wave) for wave in waves]

    def routes():
        for state in found[0].keys() & found[1].keys():
            (there, head), (back, tail) = found[0][state], found[1][state]
            yield there + back, head + tail[::-1][1:]

    while None not in tops:
        keys = [found[side][tops[side]][0] for side in (0, 1)]
        if any(cost <= sum(keys) for cost, _ in routes()):
            break
        side = keys[1] <= keys[0]
        tops[side] = next(waves[side], None)
    return min(routes(), default=(0, None))[1]


def bidirectional_a_star(problem, to_goal, from_start):
    def rise(a, b):
        return (to_goal(b) - from_start(b) - to_goal(a) + from_start(a)) / 2

    reduced = SimpleNamespace(
        start=problem.start,
        goal=problem.goal,
        successors=lambda a: [(b, cost + rise(a, b)) for b, cost in problem.successors(a)],
        predecessors=lambda b: [(a, cost + rise(a, b)) for a, cost in problem.predecessors(b)],
    )
    return bidirectional_dijkstra(reduced)
