"""Returns every state that it visited, dead ends included."""


def depth_first(problem):
    frontier, visited = [problem.start], []
    while frontier:
        state = frontier.pop()
        if state not in visited:
            visited.append(state)
            if problem.is_goal(state):
                return visited
            frontier += [child for child, _ in problem.successors(state)]
    return None
