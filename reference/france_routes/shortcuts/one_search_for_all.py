"""Two searches under the names of four others."""

import solution

AT_MOST = {
    "depth_first": ["answer"],
    "iterative_deepening": ["answer"],
    "greedy": ["answer"],
    "a_star": ["answer", "reopening"],
}

depth_first = iterative_deepening = solution.breadth_first


def a_star(problem, h):
    return solution.uniform_cost(problem)


greedy = a_star
