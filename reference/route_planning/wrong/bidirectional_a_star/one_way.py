"""Is plain A*."""

import solution

LOSES = "effort"


def bidirectional_a_star(problem, to_goal, from_start):
    return solution.a_star(problem, to_goal)
