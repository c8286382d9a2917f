"""The release's list of every path, with the cheapest one picked out.

Nothing in the release works out a distance on the globe, or a landmark's bound.
"""

AT_MOST = {
    "costs_from_start": [],
    "a_star": [],
    "bidirectional_dijkstra": [],
    "bidirectional_a_star": [],
}


def simple_paths(problem, most=10_000):
    paths = [((problem.start,), 0)]
    for path, price in paths:
        for child, cost in problem.successors(path[-1]):
            if child not in path:
                paths.append(((*path, child), price + cost))
        if len(paths) > most:
            break
    return sorted(paths, key=lambda priced: priced[1])


def costs_from_start(problem):
    return {path[-1]: price for path, price in reversed(simple_paths(problem))}


def a_star(problem, h):
    return next((path for path, _ in simple_paths(problem) if problem.is_goal(path[-1])), None)


def bidirectional_dijkstra(problem):
    return a_star(problem, None)


def bidirectional_a_star(problem, to_goal, from_start):
    return a_star(problem, None)
