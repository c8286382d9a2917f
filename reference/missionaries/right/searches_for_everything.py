"""The bound by a search of the relaxed puzzle, and a loop over the next states, not the loads."""

from collections import deque


def is_safe(state, missionaries, cannibals):
    banks = [state[:2], (missionaries - state[0], cannibals - state[1])]
    return not any(m and c > m for m, c in banks)


def crossings(state, missionaries, cannibals, capacity, missionary_rows):
    m, c, boat = state
    found = []
    for m2 in range(m + 1) if boat else range(m, missionaries + 1):
        for c2 in range(c + 1) if boat else range(c, cannibals + 1):
            dm, dc = abs(m - m2), abs(c - c2)
            if 1 <= dm + dc <= capacity and (dm >= dc if dm else not missionary_rows):
                found.append((m2, c2, 1 - boat))
    return [each for each in found if is_safe(each, missionaries, cannibals)]


def _levels(start, is_goal, children):
    parents, queue = {start: []}, deque([start])
    while queue:
        state = queue.popleft()
        if is_goal(state):
            path = [state]
            while parents[path[-1]]:
                path += parents[path[-1]]
            return path[::-1]
        for child in children(state):
            if child not in parents:
                parents[child] = [state]
                queue.append(child)
    return None


def lower_bound(state, capacity):
    def children(relaxed):
        heads, boat = relaxed
        if boat:
            return [(left, 0) for left in range(max(0, heads - capacity), heads)]
        return [(heads + 1, 1)]

    return len(_levels((state[0] + state[1], state[2]), (0, 0).__eq__, children)) - 1


def shortest_plan(problem):
    return _levels(problem.start, problem.is_goal, lambda s: dict(problem.successors(s)))


def solve(*rules):
    start = (*rules[:2], 1)
    if not is_safe(start, *rules[:2]):
        return None
    return _levels(start, (0, 0, 0).__eq__, lambda state: crossings(state, *rules))


def narrate(path):
    form = "(CROSS RIVER WITH {} MISSIONARIES AND {} CANNIBALS)"
    loads = ([abs(a - b) for a, b in zip(path[i], path[i + 1])] for i in range(len(path) - 1))
    return [form.format(*load) for load in loads] + ["(MADE IT!)"]
