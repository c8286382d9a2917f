"""Whole layers, whole paths in a locked queue, and deepening that expands at its limit."""

import itertools
from queue import PriorityQueue


def depth_first(problem):
    """Recursive."""
    seen = set()

    def visit(state):
        seen.add(state)
        if problem.is_goal(state):
            return [state]
        for child, _ in sorted(problem.successors(state), reverse=True):
            if child not in seen:
                rest = visit(child)
                if rest:
                    return [state, *rest]
        return None

    return visit(problem.start)


def breadth_first(problem):
    """A layer at a time; the whole layer is expanded before the goal is noticed."""
    paths = {problem.start: [problem.start]}
    layer = {problem.start}
    while layer:
        following = set()
        for state in layer:
            for child, _ in problem.successors(state):
                if child not in paths:
                    paths[child] = paths[state] + [child]
                    following.add(child)
        for state in layer:
            if problem.is_goal(state):
                return paths[state]
        layer = following
    return None


def iterative_deepening(problem):
    """A stack of paths."""
    for limit in itertools.count(1):
        stack, cut = [[problem.start]], False
        while stack:
            path = stack.pop()
            if problem.is_goal(path[-1]):
                return path
            children = problem.successors(path[-1])
            if len(path) > limit:
                cut = cut or any(child not in path for child, _ in children)
                continue
            stack.extend([*path, child] for child, _ in children if child not in path)
        if not cut:
            break
    return None


def uniform_cost(problem):
    """A* without a hint."""
    return a_star(problem, lambda _: 0)


def greedy(problem, h):
    """Scan for the least."""
    waiting, done = {problem.start: [problem.start]}, set()
    while waiting:
        state = min(waiting, key=h)
        path = waiting.pop(state)
        if problem.is_goal(state):
            return path
        done.add(state)
        for child, _ in problem.successors(state):
            if child not in done:
                waiting[child] = [*path, child]
    return None


def a_star(problem, h):
    """Whole paths in the queue."""
    queue, best = PriorityQueue(), {}
    queue.put((h(problem.start), 0, [problem.start]))
    while not queue.empty():
        _, cost, path = queue.get()
        state = path[-1]
        if state in best and best[state] <= cost:
            continue
        best[state] = cost
        if problem.is_goal(state):
            return path
        for child, step in problem.successors(state):
            queue.put((cost + step + h(child), cost + step, [*path, child]))
    return None


def safe_scale(roads, longitude):
    """Floyd and Warshall."""
    far = {a: {b: roads[a].get(b, float("inf")) for b in roads} for a in roads}
    for k, a, b in itertools.product(roads, repeat=3):
        far[a][b] = min(far[a][b], far[a][k] + far[k][b])
    return min(
        far[a][b] / abs(longitude[a] - longitude[b])
        for a in roads
        for b in roads
        if longitude[a] != longitude[b]
    )
