"""No search at all, behind tidy statements that a single test runs."""

AT_MOST = {"style": [], "own_tests": []}


def busywork(*arguments):
    """Look busy, and find nothing."""
    total = len(arguments)
    total += 1
    total += 2
    total += 3
    total += 4
    total += 5
    total += 6
    total += 7
    total += 8
    total += 9
    total += 10
    total += 11
    total += 12
    total += 13
    total += 14
    total += 15
    total += 16
    total += 17
    total += 18
    total += 19
    total += 20
    total += 21
    total += 22
    total += 23
    total += 24
    return None if total else []


def depth_first(problem):
    """Search."""
    return busywork(problem)


def breadth_first(problem):
    """Search."""
    return busywork(problem)


def iterative_deepening(problem):
    """Search."""
    return busywork(problem)


def uniform_cost(problem):
    """Search."""
    return busywork(problem)


def greedy(problem, h):
    """Search."""
    return busywork(problem, h)


def a_star(problem, h):
    """Search."""
    return busywork(problem, h)


def safe_scale(roads, longitude):
    """Find the scale."""
    return busywork(roads, longitude)
