"""Lists for everything, states marked as soon as they are seen, and a stray print."""


def read_maze(text):
    lines = text.replace("\r", "").split("\n")
    while len(lines) > 0 and lines[-1].strip() == "":
        lines.pop()
    if len(lines) < 4:
        raise ValueError("too short")
    rows = int(lines[0])
    columns = int(lines[1])
    if columns < 2 or len(lines) != rows + 2:
        raise ValueError("wrong size")
    grid = []
    for line in lines[2:]:
        if len(line.rstrip(" ")) > columns:
            raise ValueError("too wide")
        row = []
        for c in range(columns):
            if c >= len(line) or line[c] == " ":
                row.append(1)
            else:
                row.append(0)
        grid.append(row)
    if grid[0].count(1) != 1 or grid[-1].count(1) != 1:
        raise ValueError("needs one entry and one exit")
    return [grid, [0, grid[0].index(1)], [rows - 1, grid[-1].index(1)]]


def moves(grid, cell):
    found = []
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] and abs(r - cell[0]) + abs(c - cell[1]) == 1:
                found.append([r, c])
    return found


def hill_climbing(problem, h):
    waiting = [[problem.start]]
    seen = [problem.start]
    while len(waiting) > 0:
        path = waiting.pop(0)
        print("at", path[-1])
        if problem.is_goal(path[-1]):
            return path
        new = []
        for pair in problem.successors(path[-1]):
            if pair[0] not in seen:
                seen.append(pair[0])
                new.append([*path, pair[0]])
        new.sort(key=lambda p: h(p[-1]))
        waiting = new + waiting
    return None


def depth_first(problem):
    return hill_climbing(problem, lambda state: 0)


def sorted_search(problem, score):
    waiting = [[[problem.start], 0]]
    closed = []
    while len(waiting) > 0:
        waiting.sort(key=score)
        path, g = waiting.pop(0)
        if path[-1] in closed:
            continue
        if problem.is_goal(path[-1]):
            return path
        closed.append(path[-1])
        for child, cost in problem.successors(path[-1]):
            waiting.append([[*path, child], g + cost])
    return None


def breadth_first(problem):
    return sorted_search(problem, lambda entry: 0)


def greedy(problem, h):
    return sorted_search(problem, lambda entry: h(entry[0][-1]))


def a_star(problem, h):
    return sorted_search(problem, lambda entry: entry[1] + h(entry[0][-1]))
