"""Recursion, sets, tuples for paths, early goal tests, and solve searching back from the goal."""

from functools import cache
from types import SimpleNamespace


def is_safe(state, missionaries, cannibals):
    m, c, _ = state
    return int(not (0 < m < c or 0 < missionaries - m < cannibals - c))


@cache
def loads(seats):
    if seats == 0:
        return frozenset([(0, 0)])
    fewer = loads(seats - 1)
    return fewer | {(m + 1, c) for m, c in fewer} | {(m, c + 1) for m, c in fewer}


@cache
def crossings(state, missionaries, cannibals, capacity, missionary_rows):
    m, c, boat = state
    if not boat:  # seen from the far bank, a trip back is a trip over
        mirror = (missionaries - m, cannibals - c, 1)
        over = crossings(mirror, missionaries, cannibals, capacity, missionary_rows)
        return {(missionaries - a, cannibals - b, 1) for a, b, _ in over}
    return {
        (m - a, c - b, 0)
        for a, b in loads(capacity)
        if a <= m and b <= c and (a >= b and a > 0 if a or missionary_rows else b > 0)
        if is_safe((m - a, c - b, 0), missionaries, cannibals)
    }


def lower_bound(state, capacity):
    def trips(heads, boat):
        return 0 if heads <= 0 else 1 + trips(heads - capacity if boat else heads + 1, not boat)

    return trips(state[0] + state[1], state[2])


def shortest_plan(problem):
    paths = {problem.start: (problem.start,)}

    def widen(level):
        following = []
        for state in sorted(level, reverse=True):
            for child, _ in problem.successors(state):
                if child not in paths:
                    paths[child] = (*paths[state], child)
                    following.append(child)
                    if problem.is_goal(child):
                        return paths[child]
        return widen(following) if following else None

    return (problem.start,) if problem.is_goal(problem.start) else widen([problem.start])


def solve(*rules):
    if not is_safe((0, 0, 0), *rules[:2]):
        return None
    backwards = SimpleNamespace(
        start=(0, 0, 0),
        is_goal=(*rules[:2], 1).__eq__,
        successors=lambda state: [(other, 1) for other in crossings(state, *rules)],
    )
    path = shortest_plan(backwards)
    return path and path[::-1]


def narrate(path):
    if len(path) == 1:
        return ("(MADE IT!)",)
    m, c, _ = (abs(a - b) for a, b in zip(*path[:2]))
    return (f"(CROSS RIVER WITH {m} MISSIONARIES AND {c} CANNIBALS)", *narrate(path[1:]))
