"""Nested loops and lists, a slow linear conflict, IDA* with no check for cycles, and a print."""


def width(board):
    return int(len(board) ** 0.5)


def find(board, tile):
    n = width(board)
    for row in range(n):
        for column in range(n):
            if board[row * n + column] == tile:
                return row, column
    return None


def moves(board):
    n = width(board)
    row, column = find(board, 0)
    result = []
    for r, c in [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]:
        if r >= 0 and r < n and c >= 0 and c < n:
            new = list(board)
            new[row * n + column] = new[r * n + c]
            new[r * n + c] = 0
            result.append(new)
    return result


def parity(board):
    total = 0
    for i in range(len(board)):
        for j in range(i + 1, len(board)):
            if board[j] != 0 and board[i] > board[j]:
                total = total + 1
    if width(board) % 2 == 0:
        total = total + find(board, 0)[0]
    return total % 2


def is_solvable(board, goal):
    return parity(board) == parity(goal)


def misplaced(board, goal):
    total = 0
    for i in range(len(board)):
        if board[i] != 0 and board[i] != goal[i]:
            total = total + 1
    return total


def manhattan(board, goal):
    total = 0
    for tile in range(1, len(board)):
        r1, c1 = find(board, tile)
        r2, c2 = find(goal, tile)
        total = total + abs(r1 - r2) + abs(c1 - c2)
    return total


def strong_heuristic(board):
    total = manhattan(board, (1, 2, 3, 4, 5, 6, 7, 8, 0))
    for i in range(3):
        row = []
        column = []
        for j in range(3):
            if board[3 * i + j] != 0 and (board[3 * i + j] - 1) // 3 == i:
                row.append(board[3 * i + j])
            if board[3 * j + i] != 0 and (board[3 * j + i] - 1) % 3 == i:
                column.append(board[3 * j + i])
        for line in [row, column]:
            if len(line) == 3 and line[0] > line[1] and line[1] > line[2]:
                total = total + 4
            elif line != sorted(line):
                total = total + 2
    return total


def a_star(problem, h):
    waiting = [[problem.start, 0, [problem.start]]]
    closed = []
    while len(waiting) > 0:
        waiting.sort(key=lambda entry: entry[1] + h(entry[0]))
        state, g, path = waiting.pop(0)
        if problem.is_goal(state):
            return path
        closed.append([state, g, path])
        for child, cost in problem.successors(state):
            old = [entry for entry in waiting + closed if entry[0] == child]
            if len(old) > 0:
                if old[0][1] <= g + cost:
                    continue
                if old[0] in waiting:
                    waiting.remove(old[0])
                else:
                    closed.remove(old[0])
            waiting.append([child, g + cost, [*path, child]])
    return None


def visit(problem, h, path, g, bound, too_far):
    if g + h(path[-1]) > bound:
        too_far.append(g + h(path[-1]))
        return None
    if problem.is_goal(path[-1]):
        return path
    for child, cost in problem.successors(path[-1]):
        found = visit(problem, h, [*path, child], g + cost, bound, too_far)
        if found is not None:
            return found
    return None


def ida_star(problem, h):
    bound = 0
    while True:
        print("trying the bound", bound)
        too_far = []
        found = visit(problem, h, [problem.start], 0, bound, too_far)
        if found is not None:
            return found
        bound = min(too_far)


def effective_branching_factor(nodes, depth):
    b = 1
    for step in [100000, 1000, 10, 0.1, 0.005, 0.0001]:
        while True:
            total = 0
            for level in range(depth + 1):
                total = total + (b + step) ** level
            if total > nodes:
                break
            b = b + step
    return b
