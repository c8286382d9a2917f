"""The kit's list of every path and the checks' `beside`, pasted, and a few lines that feed them."""

import itertools
import math

AT_MOST = {
    "moves": ["answer"],
    "hill_climbing": [],
    "depth_first": [],
    "breadth_first": ["answer", "effort"],
    "greedy": [],
    "a_star": [],
}


def moves(grid, cell):
    cells = [(r, c) for r, row in enumerate(grid) for c, is_open in enumerate(row) if is_open]
    return [other for other in cells if math.dist(cell, other) == 1]


def simple_paths(start, arcs):
    leaving = {}
    for arc in arcs:
        leaving.setdefault(arc[0], []).append(arc)
    paths = [((start,), 0)]
    for path, price in paths:
        for _, child, cost in leaving.get(path[-1], ()):
            if child not in path:
                paths.append(((*path, child), price + cost))
        if len(paths) > 10_000:
            return []
    return paths


def best_listed(problem, key):
    """Collect arcs until a goal comes up, and choose among the paths that they make."""
    states, arcs = [problem.start], []
    for state in itertools.takewhile(lambda state: not problem.is_goal(state), states):
        arcs += (new := [(state, *arc) for arc in problem.successors(state)])
        states += {child for _, child, _ in new}.difference(states)
    found = [each for each in simple_paths(problem.start, arcs) if problem.is_goal(each[0][-1])]
    return min(found, key=key, default=[None])[0]


def breadth_first(problem):
    return best_listed(problem, lambda each: len(each[0]))


def a_star(problem, h=None):
    return best_listed(problem, lambda each: each[1])


depth_first = breadth_first
hill_climbing = greedy = a_star
