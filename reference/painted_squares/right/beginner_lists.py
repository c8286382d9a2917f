"""A slow beginner's style: lists, one turn at a time, and neighbours turned again for each try."""


def rotate(piece, turns):
    sides = list(piece)
    while turns < 0:
        turns = turns + 4
    for _ in range(turns):
        sides = [sides[3], sides[0], sides[1], sides[2]]
    return sides


def extensions(pieces, rows, cols, placed):
    result = []
    position = len(placed)
    if position == rows * cols:
        return result
    for index in range(len(pieces)):
        for turns in range(4):
            used = False
            for placement in placed:
                if placement[0] == index:
                    used = True
            if used:
                continue
            candidate = rotate(pieces[index], turns)
            fits = True
            if position % cols != 0:
                left = placed[position - 1]
                if rotate(pieces[left[0]], left[1])[3] != candidate[1]:
                    fits = False
            if position >= cols:
                above = placed[position - cols]
                if rotate(pieces[above[0]], above[1])[2] != candidate[0]:
                    fits = False
            if fits:
                result.append([index, turns])
    return result


def backtrack(problem):
    stack = [problem.start]
    while len(stack) > 0:
        state = stack.pop()
        children = problem.successors(state)
        if problem.is_goal(state):
            print("found", state)
            yield state
        for child in children:
            stack.append(child[0])


def all_layouts(pieces, rows, cols, placed):
    if len(placed) == rows * cols:
        return [placed]
    layouts = []
    for placement in extensions(pieces, rows, cols, placed):
        layouts = layouts + all_layouts(pieces, rows, cols, [*placed, placement])
    return layouts


def solve(pieces, rows, cols):
    layouts = all_layouts(pieces, rows, cols, [])
    if len(layouts) == 0:
        return None
    return layouts[-1]


def count_solutions(pieces, rows, cols):
    return len(all_layouts(pieces, rows, cols, []))
