"""Lists everywhere, breadth-first plans, and a grid of quadrants that is checked whole."""


def a_star(problem, h):
    frontier = [[h(problem.start), 0, [problem.start]]]
    best = {problem.start: 0}
    while len(frontier) > 0:
        frontier.sort(key=lambda entry: entry[0])
        _, g, path = frontier.pop(0)
        if g > best[path[-1]]:
            continue
        if problem.is_goal(path[-1]):
            return path
        for child, cost in problem.successors(path[-1]):
            if child not in best or g + cost < best[child]:
                best[child] = g + cost
                frontier.append([g + cost + h(child), g + cost, [*path, child]])
    return None


def coin_moves(row):
    result = []
    for i in range(len(row) - 1):
        for j in range(i + 2, len(row) + 1):
            places = [*row, ".", "."]
            if places[i] != "." and places[i + 1] != "." and places[j] == places[j + 1] == ".":
                places[j] = places[i]
                places[j + 1] = places[i + 1]
                places[i] = "."
                places[i + 1] = "."
                result.append("".join(places).strip("."))
    return result


def coin_bound(row):
    missing = row.count("1") + row.count("2") - 2
    for i in range(len(row) - 1):
        if row[i : i + 2] in ["11", "22"]:
            missing = missing - 1
    return (missing + 1) // 2


def breadth_first(start, goals, moves):
    queue = [[start]]
    seen = [start]
    while queue:
        path = queue.pop(0)
        if path[-1] in goals:
            return path
        for child in moves(path[-1]):
            if child not in seen:
                seen.append(child)
                queue.append([*path, child])
    return None


def coin_plan(row):
    goal = "1" * row.count("1") + "2" * row.count("2")
    return breadth_first(row, [goal, goal[::-1]], coin_moves)


def hanoi_moves(state, pegs):
    result = []
    for source in range(pegs):
        for target in range(pegs):
            here = [disc for disc in range(len(state)) if state[disc] == source]
            there = [disc for disc in range(len(state)) if state[disc] == target]
            if here and (not there or min(here) < min(there)):
                moved = list(state)
                moved[min(here)] = target
                result.append(tuple(moved))
    return result


def hanoi_bound(state, pegs):
    total = 0
    for disc in range(len(state)):
        larger = state[disc + 1 :]
        if state[disc] == pegs - 1:
            if larger.count(pegs - 1) < len(larger):
                total += 2
        elif state[disc] in larger:
            total += 2
        else:
            total += 1
    return total


def hanoi_plan(state, pegs):
    return breadth_first(state, [(pegs - 1,) * len(state)], lambda each: hanoi_moves(each, pegs))


def peaceful(placed, cols):
    points = {}
    for i in range(len(placed)):
        y, x = i // cols, i % cols
        corners = [(y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)]
        for k in range(4):
            if placed[i][k] in points.get(corners[k], ""):
                return False
            points[corners[k]] = points.get(corners[k], "") + placed[i][k]
    return True


def tile_layout(tiles, rows, cols):
    def fill(placed, used):
        if len(placed) == rows * cols:
            return placed
        for i in range(len(tiles)):
            if i not in used:
                tile = tiles[i]
                for _ in range(4):
                    tile = tile[3] + tile[:3]
                    if peaceful([*placed, tile], cols):
                        found = fill([*placed, tile], [*used, i])
                        if found is not None:
                            return found
        return None

    return fill([], [])


def hopeful(end, spare):
    numbers = [end]
    for a, b in spare:
        numbers += [a, b]
    if len([n for n in range(7) if numbers.count(n) % 2 == 1]) != 1:
        return False
    reached = [end]
    for n in reached:
        for a, b in spare:
            if n in (a, b) and a + b - n not in reached:
                reached.append(a + b - n)
    return all(n in reached for n in numbers)


def domino_line(dominoes):
    def lay(line, spare):
        if spare == []:
            return line
        for a, b in spare:
            rest = list(spare)
            rest.remove((a, b))
            for domino in [[a, b], [b, a]]:
                if (line == [] or line[-1][1] == domino[0]) and hopeful(domino[1], rest):
                    found = lay([*line, domino], rest)
                    if found:
                        return found
        return None

    return lay([], list(dominoes))
