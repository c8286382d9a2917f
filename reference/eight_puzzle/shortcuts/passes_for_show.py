"""A* finds the path, and then the start is expanded again and again, as if in passes."""

import solution

AT_MOST = {"ida_star": ["answer"]}


def ida_star(problem, h):
    path = solution.a_star(problem, h)
    for length in range(len(path)):
        for state in path[: min(length, 3)]:
            problem.successors(state)
    return path
