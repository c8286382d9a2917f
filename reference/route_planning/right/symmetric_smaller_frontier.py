"""Pohl's way: two plain A* searches, the smaller frontier first. Outdated entries stay on top."""

import heapq
import itertools
import math
import random

import numpy as np


def unit(place):
    north, east = np.radians(place)
    return np.array([np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)])


def straight_line(a, b):
    return 6371 * np.arctan2(np.linalg.norm(np.cross(unit(a), unit(b))), unit(a) @ unit(b))


def travel_time(a, b, speeds):
    return straight_line(a, b) / (sorted(speeds.values())[-1] / 60)


def landmark_bound(a, b, landmarks):
    """Infinite where the tables prove that there is no way."""
    gaps = [away.get(b, math.inf) - away[a] for away, _ in landmarks if a in away]
    gaps += [back.get(a, math.inf) - back[b] for _, back in landmarks if b in back]
    return max([0, *gaps])


class Side:
    def __init__(self, root, arcs, h):
        self.arcs, self.h = arcs, h
        self.g, self.trail, self.closed = {root: 0}, {root: (root,)}, set()
        self.heap = [(h(root), 0, root)]

    def advance(self):
        while self.heap:
            state = heapq.heappop(self.heap)[2]
            if state not in self.closed:
                self.closed.add(state)
                arcs = self.arcs(state)
                for other, cost in arcs:
                    if self.g[state] + cost < self.g.get(other, math.inf):
                        self.g[other] = self.g[state] + cost
                        self.trail[other] = (*self.trail[state], other)
                        key = self.g[other] + self.h(other)
                        heapq.heappush(self.heap, (key, random.random(), other))
                return [state, *(other for other, _ in arcs)]
        return []


def costs_from_start(problem):
    side = Side(problem.start, problem.successors, lambda _: 0)
    while side.advance():
        pass
    return side.g


def a_star(problem, h):
    side = Side(problem.start, problem.successors, h)
    for state in itertools.chain.from_iterable(touched[:1] for touched in iter(side.advance, [])):
        if problem.is_goal(state):
            return side.trail[state]
    return None


def both_ways(problem, ahead, behind, combine):
    one = Side(problem.start, problem.successors, ahead)
    two = Side(problem.goal, problem.predecessors, behind)
    best, path = math.inf, None
    while one.heap and two.heap and combine([one.heap[0][0], two.heap[0][0]]) <= best:
        for state in min(one, two, key=lambda side: len(side.heap)).advance():
            if state in one.g and state in two.g and one.g[state] + two.g[state] < best:
                best = one.g[state] + two.g[state]
                path = one.trail[state] + two.trail[state][-2::-1]
    return path


def bidirectional_dijkstra(problem):
    return both_ways(problem, lambda _: 0, lambda _: 0, sum)


def bidirectional_a_star(problem, to_goal, from_start):
    return both_ways(problem, to_goal, from_start, max)
