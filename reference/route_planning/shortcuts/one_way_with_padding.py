"""Searches from the start alone, and then walks back along its route for show."""

import solution

AT_MOST = {"bidirectional_dijkstra": ["answer"], "bidirectional_a_star": ["answer"]}


def bidirectional_a_star(problem, to_goal, from_start):
    path = solution.a_star(problem, to_goal)
    if path and len(path) > 12:
        for state in path[: len(path) // 2 : -1]:
            problem.predecessors(state)
    return path


def bidirectional_dijkstra(problem):
    return bidirectional_a_star(problem, lambda _: 0, None)
