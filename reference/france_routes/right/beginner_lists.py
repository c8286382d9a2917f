"""Lists for everything, whole paths on the frontier, decrease-key by hand, and a stray print."""


def depth_first(problem):
    stack = [[problem.start]]
    closed = []
    while len(stack) > 0:
        path = stack.pop()
        if path[-1] in closed:
            continue
        closed.append(path[-1])
        if problem.is_goal(path[-1]):
            return path
        for pair in problem.successors(path[-1]):
            stack.append([*path, pair[0]])
    return None


def breadth_first(problem):
    queue = [[problem.start]]
    closed = []
    while len(queue) > 0:
        path = queue.pop(0)
        print("looking at", path[-1])
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.append(path[-1])
            for pair in problem.successors(path[-1]):
                queue.append([*path, pair[0]])
    return None


def iterative_deepening(problem):
    limit = 1
    while True:
        more = False
        stack = [[problem.start]]
        while len(stack) > 0:
            path = stack.pop()
            if len(path) == limit and problem.is_goal(path[-1]):
                return path
            for pair in problem.successors(path[-1]):
                if pair[0] not in path:
                    if len(path) < limit:
                        stack.append([*path, pair[0]])
                    else:
                        more = True
        if not more:
            return None
        limit = limit + 1


def a_star(problem, h):
    waiting = [[problem.start, 0, [problem.start]]]
    closed = []
    while len(waiting) > 0:
        waiting.sort(key=lambda entry: entry[1] + h(entry[0]))
        state, g, path = waiting.pop(0)
        if problem.is_goal(state):
            return path
        closed.append([state, g, path])
        for child, cost in problem.successors(state):
            old = [entry for entry in waiting + closed if entry[0] == child]
            if len(old) > 0:
                if old[0][1] <= g + cost:
                    continue
                if old[0] in waiting:
                    waiting.remove(old[0])
                else:
                    closed.remove(old[0])
            waiting.append([child, g + cost, [*path, child]])
    return None


def uniform_cost(problem):
    return a_star(problem, lambda state: 0)


def greedy(problem, h):
    waiting = [[problem.start]]
    seen = [problem.start]
    while len(waiting) > 0:
        waiting.sort(key=lambda path: h(path[-1]))
        path = waiting.pop(0)
        if problem.is_goal(path[-1]):
            return path
        for child, _ in problem.successors(path[-1]):
            if child not in seen:
                seen.append(child)
                waiting.append([*path, child])
    return None


def safe_scale(roads, longitude):
    best = None
    for a in roads:
        drive = {a: 0}
        for _ in roads:
            for b in list(drive):
                for c in roads[b]:
                    if c not in drive or drive[b] + roads[b][c] < drive[c]:
                        drive[c] = drive[b] + roads[b][c]
        for b in roads:
            if longitude[a] != longitude[b]:
                k = drive[b] / abs(longitude[a] - longitude[b])
                if best is None or k < best:
                    best = k
    return best
