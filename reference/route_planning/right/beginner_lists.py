"""Lists for frontiers and closed sets, the law of cosines, and the older stopping rule."""

import math


def straight_line(a, b):
    lat1 = a[0] * math.pi / 180
    lat2 = b[0] * math.pi / 180
    apart = (a[1] - b[1]) * math.pi / 180
    cosine = math.sin(lat1) * math.sin(lat2) + math.cos(lat1) * math.cos(lat2) * math.cos(apart)
    if cosine > 1:
        cosine = 1
    return 6371 * math.acos(cosine)


def travel_time(a, b, speeds):
    times = []
    for kind in speeds:
        times.append(straight_line(a, b) / speeds[kind] * 60)
    return min(times)


def step(waiting, closed, paths, costs, neighbours, h):
    waiting.sort(key=lambda s: costs[s] + h(s))
    state = waiting.pop(0)
    closed.append(state)
    for other, cost in neighbours(state):
        if other in closed:
            continue
        if other not in waiting:
            waiting.append(other)
        elif costs[other] <= costs[state] + cost:
            continue
        costs[other] = costs[state] + cost
        paths[other] = paths[state] + [other]
    return state


def begin(root):
    return [root], [], {root: [root]}, {root: 0}


def costs_from_start(problem):
    waiting, closed, paths, costs = begin(problem.start)
    while len(waiting) > 0:
        step(waiting, closed, paths, costs, problem.successors, lambda s: 0)
    return costs


def landmark_bound(a, b, landmarks):
    bounds = [0]
    for pair in landmarks:
        if a in pair[0] and b in pair[0]:
            bounds.append(pair[0][b] - pair[0][a])
        if a in pair[1] and b in pair[1]:
            bounds.append(pair[1][a] - pair[1][b])
    return max(bounds)


def a_star(problem, h):
    waiting, closed, paths, costs = begin(problem.start)
    while len(waiting) > 0:
        state = step(waiting, closed, paths, costs, problem.successors, h)
        if problem.is_goal(state):
            return paths[state]
    return None


def bidirectional_a_star(problem, to_goal, from_start):
    def p(state):
        return to_goal(state) / 2 - from_start(state) / 2

    waiting1, closed1, paths1, costs1 = begin(problem.start)
    waiting2, closed2, paths2, costs2 = begin(problem.goal)
    while len(waiting1) > 0 and len(waiting2) > 0:
        one = step(waiting1, closed1, paths1, costs1, problem.successors, p)
        two = step(waiting2, closed2, paths2, costs2, problem.predecessors, lambda s: -p(s))
        print("expanded", one, "and", two)
        if one in closed2 or two in closed1:
            break
    both = [state for state in costs1 if state in costs2]
    if len(both) == 0:
        return None
    middle = min(both, key=lambda state: costs1[state] + costs2[state])
    return paths1[middle][:-1] + list(reversed(paths2[middle]))


def bidirectional_dijkstra(problem):
    return bidirectional_a_star(problem, lambda s: 0, lambda s: 0)
