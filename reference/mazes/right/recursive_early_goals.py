"""Recursion, early goal tests, tuples and generators, and an error class of its own."""

import re


class MazeError(ValueError):
    pass


def read_maze(text):
    found = re.fullmatch(r"(\d+) *\n(\d+) *\n(.*?)\s*", text.replace("\r\n", "\n"), re.DOTALL)
    if not found:
        raise MazeError("no size")
    rows, columns = int(found[1]), int(found[2])
    lines = [line.rstrip(" ").ljust(columns) for line in found[3].split("\n")]
    if min(rows, columns) < 2 or [len(line) for line in lines] != [columns] * rows:
        raise MazeError("not the size that it says")
    [entry] = [(0, c) for c, character in enumerate(lines[0]) if character == " "]
    [way_out] = [(rows - 1, c) for c, character in enumerate(lines[-1]) if character == " "]
    return tuple(tuple(character == " " for character in line) for line in lines), entry, way_out


def moves(grid, cell):
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        r, c = cell[0] + dr, cell[1] + dc
        if r in range(len(grid)) and c in range(len(grid[0])) and grid[r][c]:
            yield r, c


def hill_climbing(problem, h):
    entered = set()

    def climb(state):
        entered.add(state)
        children = sorted({child for child, _ in problem.successors(state)}, reverse=True)
        for child in filter(problem.is_goal, children):
            return state, child
        for child in sorted(children, key=h):
            if child not in entered and (rest := climb(child)):
                return state, *rest
        return None

    return (problem.start,) if problem.is_goal(problem.start) else climb(problem.start)


def depth_first(problem):
    return hill_climbing(problem, hash)


def until_a_goal_is_seen(problem, choose):
    paths = {problem.start: (problem.start,)}
    if problem.is_goal(problem.start):
        return paths[problem.start]
    frontier = [problem.start]
    while frontier:
        state = choose(frontier)
        frontier.remove(state)
        for child, _ in problem.successors(state):
            if child not in paths:
                paths[child] = (*paths[state], child)
                if problem.is_goal(child):
                    return paths[child]
                frontier.append(child)
    return None


def breadth_first(problem):
    return until_a_goal_is_seen(problem, lambda frontier: frontier[0])


def greedy(problem, h):
    return until_a_goal_is_seen(problem, lambda frontier: min(reversed(frontier), key=h))


def a_star(problem, h):
    best = {problem.start: (0, (problem.start,))}
    frontier = {problem.start}
    while frontier:
        state = min(frontier, key=lambda s: (best[s][0] + h(s), -best[s][0], s))
        frontier.remove(state)
        g, path = best[state]
        if problem.is_goal(state):
            return path
        for child, cost in problem.successors(state):
            if child not in best or g + cost < best[child][0]:
                best[child] = g + cost, (*path, child)
                frontier.add(child)
    return None
