"""Gives up at the first dead end."""


def greedy(problem, h):
    path = [problem.start]
    while not problem.is_goal(path[-1]):
        children = [child for child, _ in problem.successors(path[-1]) if child not in path]
        if not children:
            return None
        path.append(min(children, key=h))
    return path
