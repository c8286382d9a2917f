"""NumPy's numbers, named tuples, generators, random ties, and A* on the bound for solve."""

import heapq
import random
from collections import deque, namedtuple

import numpy as np

Bank = namedtuple("Bank", "m c boat")


def is_safe(state, missionaries, cannibals):
    m, c = np.array([[state[0], missionaries - state[0]], [state[1], cannibals - state[1]]])
    return np.all((m == 0) | (m >= c))


def crossings(state, missionaries, cannibals, capacity, missionary_rows):
    dm, dc = np.indices((capacity + 1, capacity + 1)).reshape(2, -1)
    legal = (dm + dc >= 1) & (dm + dc <= capacity) & ((dm >= dc) | (dm == 0))
    legal &= dm >= missionary_rows
    sign = 1 - 2 * state[2]
    for m, c in zip(state[0] + sign * dm[legal], state[1] + sign * dc[legal]):
        there = 0 <= m <= missionaries and 0 <= c <= cannibals
        if there and is_safe((m, c), missionaries, cannibals):
            yield Bank(m, c, not state[2])


def lower_bound(state, capacity):
    heads, away = state[0] + state[1], 1 - state[2]
    trips_over = max(1, np.ceil((heads + away - 1) / (capacity - 1)))
    return (2 * trips_over - 1 + away) * (heads > 0)


def _best_first(start, is_goal, children, h):
    frontier, done = [(0, 0, 0, start, None)], {}
    while frontier:
        _, _, g, state, link = heapq.heappop(frontier)
        if state in done:
            continue
        done[state] = link = (state, link)
        if is_goal(state):
            path = deque()
            while link:
                state, link = link
                path.appendleft(state)
            return path
        for child in children(state):
            heapq.heappush(frontier, (g + 1 + h(child), random.random(), g + 1, child, link))
    return None


def shortest_plan(problem):
    return _best_first(
        problem.start, problem.is_goal, lambda s: dict(problem.successors(s)), lambda _: 0
    )


def solve(missionaries, cannibals, capacity, missionary_rows):
    return _best_first(
        Bank(missionaries, cannibals, True),
        lambda state: not any(state),
        lambda state: crossings(state, missionaries, cannibals, capacity, missionary_rows),
        lambda state: lower_bound(state, capacity),
    )


def narrate(path):
    for m, c, _ in np.abs(np.diff(path, axis=0)):
        yield f"(CROSS RIVER WITH {m} MISSIONARIES AND {c} CANNIBALS)"
    yield "(MADE IT!)"
