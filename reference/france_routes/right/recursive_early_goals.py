"""Recursion, goal tests on generation wherever that is right, tuples for paths, and bisection."""

import itertools


def depth_first(problem):
    seen = set()

    def visit(state):
        seen.add(state)
        children = [child for child, _ in problem.successors(state)]
        for child in filter(problem.is_goal, children):
            return (state, child)
        for child in children:
            if child not in seen and (rest := visit(child)):
                return (state, *rest)
        return None

    return (problem.start,) if problem.is_goal(problem.start) else visit(problem.start)


def breadth_first(problem):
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


def iterative_deepening(problem):
    """It revisits a state only by a shorter way, and ends when a pass sees nothing new."""

    def visit(state, left):
        if problem.is_goal(state):
            return (state,)
        if most_left.get(state, -1) >= left:
            return None
        most_left[state] = left
        for child, _ in problem.successors(state) if left else ():
            if rest := visit(child, left - 1):
                return (state, *rest)
        return None

    known = 0
    for limit in itertools.count(1):
        most_left = {}
        if path := visit(problem.start, limit):
            return path
        if len(most_left) == known:
            break
        known = len(most_left)
    return None


def a_star(problem, h):
    best = {problem.start: (0, (problem.start,))}

    def step(waiting):
        if not waiting:
            return None
        state = min(waiting, key=lambda s: (best[s][0] + h(s), -best[s][0]))
        g, path = best[state]
        if problem.is_goal(state):
            return path
        waiting.remove(state)
        for child, cost in problem.successors(state):
            if child not in best or g + cost < best[child][0]:
                best[child] = (g + cost, (*path, child))
                waiting.add(child)
        return step(waiting)

    return step({problem.start})


def uniform_cost(problem):
    return a_star(problem, lambda _: 0)


def greedy(problem, h):
    paths = {problem.start: (problem.start,)}

    def step(waiting):
        if not waiting:
            return None
        state = max(waiting, key=lambda s: (-h(s), s))
        new = {child for child, _ in problem.successors(state)} - paths.keys()
        paths.update({child: (*paths[state], child) for child in new})
        goals = [paths[child] for child in new if problem.is_goal(child)]
        return goals[0] if goals else step(waiting - {state} | new)

    return (problem.start,) if problem.is_goal(problem.start) else step({problem.start})


def safe_scale(roads, longitude):
    def bisect(low, high):
        middle = (low + high) / 2
        if high - low < 1e-12 * high:
            return low
        safe = all(
            middle * abs(longitude[a] - longitude[b]) <= roads[a][b]
            for a in roads
            for b in roads[a]
        )
        return bisect(middle, high) if safe else bisect(low, middle)

    return bisect(0, max(km for each in roads.values() for km in each.values()) + 1)
