"""Lists for everything, a loop over every group on the bank, a simulated bound, and a print."""


def is_safe(state, missionaries, cannibals):
    safe = True
    if state[0] > 0 and state[1] > state[0]:
        safe = False
    if missionaries - state[0] > 0 and cannibals - state[1] > missionaries - state[0]:
        safe = False
    return safe


def crossings(state, missionaries, cannibals, capacity, missionary_rows):
    result = []
    for m in range(missionaries + 1):
        for c in range(cannibals + 1):
            if m + c < 1 or m + c > capacity:
                continue
            if (m == 0 and missionary_rows) or (m > 0 and c > m):
                continue
            if state[2] == 1:
                new = [state[0] - m, state[1] - c, 0]
            else:
                new = [state[0] + m, state[1] + c, 1]
            if new[0] < 0 or new[1] < 0 or new[0] > missionaries or new[1] > cannibals:
                continue
            if is_safe(new, missionaries, cannibals):
                result.append(new)
    return result


def lower_bound(state, capacity):
    people = state[0] + state[1]
    boat = state[2]
    trips = 0
    while people > 0:
        people = people - capacity if boat == 1 else people + 1
        boat = 1 - boat
        trips = trips + 1
    return trips


def shortest_plan(problem):
    queue = [[problem.start]]
    closed = []
    while len(queue) > 0:
        path = queue.pop(0)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.append(path[-1])
            for pair in problem.successors(path[-1]):
                queue.append([*path, pair[0]])
    return None


def solve(missionaries, cannibals, capacity, missionary_rows):
    if cannibals > missionaries:
        return None
    queue = [[[missionaries, cannibals, 1]]]
    closed = []
    while len(queue) > 0:
        path = queue.pop(0)
        if path[-1] == [0, 0, 0]:
            print("found", path)
            return path
        if path[-1] not in closed:
            closed.append(path[-1])
            for new in crossings(path[-1], missionaries, cannibals, capacity, missionary_rows):
                queue.append([*path, new])
    return None


def narrate(path):
    lines = []
    for i in range(1, len(path)):
        m = path[i][0] - path[i - 1][0]
        c = path[i][1] - path[i - 1][1]
        if path[i][2] == 0:
            m = -m
            c = -c
        line = "(CROSS RIVER WITH " + str(m) + " MISSIONARIES AND " + str(c) + " CANNIBALS)"
        lines.append(line)
    lines.append("(MADE IT!)")
    return lines
