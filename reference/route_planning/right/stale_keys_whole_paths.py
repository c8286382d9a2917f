"""Carries whole paths, and lets outdated heap entries count in the sum rule."""

import heapq
import math


def straight_line(a, b):
    """Haversine."""
    p, q, r, t = map(math.radians, (*a, *b))
    s = math.sin((r - p) / 2) ** 2 + math.cos(p) * math.cos(r) * math.sin((t - q) / 2) ** 2
    return 2 * 6371 * math.asin(math.sqrt(s))


def travel_time(a, b, speeds):
    """Minutes."""
    return straight_line(a, b) / max(speeds.values()) * 60


def costs_from_start(problem):
    """Dijkstra."""
    heap, done = [(0, problem.start)], {}
    while heap:
        g, s = heapq.heappop(heap)
        if s not in done:
            done[s] = g
            for t, c in problem.successors(s):
                heapq.heappush(heap, (g + c, t))
    return done


def landmark_bound(a, b, landmarks):
    """Bounds."""
    out = [f[b] - f[a] for f, _ in landmarks if a in f and b in f]
    return max([0] + out + [t[a] - t[b] for _, t in landmarks if a in t and b in t])


def a_star(problem, h):
    """A*."""
    heap, done = [(0, 0, [problem.start])], set()
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for s, c in problem.successors(path[-1]):
                heapq.heappush(heap, (g + c + h(s), g + c, [*path, s]))
    return None


def bidirectional_dijkstra(problem):
    """No potential."""
    return bidirectional_a_star(problem, lambda s: 0, lambda s: 0)


def bidirectional_a_star(problem, to_goal, from_start):
    """Smaller frontier first; stale entries stay on the heap."""

    def key(side, s, g):
        return g + (1 - 2 * side) * (to_goal(s) - from_start(s)) / 2

    ends = problem.start, problem.goal
    known = [{s: (0, [s])} for s in ends]
    heaps = [[(key(i, s, 0), s)] for i, s in enumerate(ends)]
    done = [set(), set()]
    best, route = (0, [ends[0]]) if ends[0] == ends[1] else (math.inf, None)
    while all(heaps) and heaps[0][0][0] + heaps[1][0][0] < best:
        i = int(len(heaps[1]) < len(heaps[0]))
        s = heapq.heappop(heaps[i])[1]
        if s in done[i]:
            continue
        done[i].add(s)
        for t, c in (problem.successors, problem.predecessors)[i](s):
            if t not in known[i] or known[i][s][0] + c < known[i][t][0]:
                known[i][t] = known[i][s][0] + c, known[i][s][1] + [t]
                heapq.heappush(heaps[i], (key(i, t, known[i][t][0]), t))
                if t in known[1 - i] and known[0][t][0] + known[1][t][0] < best:
                    best = known[0][t][0] + known[1][t][0]
                    route = known[0][t][1] + known[1][t][1][::-1][1:]
    return route
