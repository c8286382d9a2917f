"""Lists, loops and plain recursion."""


def is_solved(graph, node):
    solved = []
    for _ in range(len(graph)):
        for other in graph:
            kind, children = graph[other]
            good = [child for child in children if child in solved]
            enough = len(good) == len(children) if kind == "and" else len(good) > 0
            if enough and other not in solved:
                solved.append(other)
    return node in solved


def solution_tree(graph, node, path=()):
    if node in path:
        return None
    kind, children = graph[node]
    trees = [solution_tree(graph, child, (*path, node)) for child in children]
    if kind == "and":
        return None if None in trees else [node, trees]
    for tree in trees:
        if tree is not None:
            return [node, [tree]]
    return None


def retrograde(moves):
    before = {}
    table = {}
    queue = []
    for position in moves:
        table[position] = ["drawn", None]
        if moves[position] == []:
            table[position] = ["lost", 0]
            queue.append(position)
        for move in moves[position]:
            before[move] = [*before.get(move, []), position]
    while len(queue) > 0:
        position = queue.pop(0)
        for other in before.get(position, []):
            if table[other][0] == "drawn":
                if table[position][0] == "lost":
                    table[other] = ["won", table[position][1] + 1]
                    queue.append(other)
                elif all(table[move][0] == "won" for move in moves[other]):
                    table[other] = ["lost", max(table[move][1] for move in moves[other]) + 1]
                    queue.append(other)
    return table


def perfect_move(moves, table, position):
    best = None
    best_score = -1000000
    for move in moves[position]:
        outcome, depth = table[move]
        score = 0
        if outcome == "lost":
            score = 100000 - depth
        if outcome == "won":
            score = depth - 100000
        if score >= best_score:
            best, best_score = move, score
    return best


def last_one_loses(pennies, most):
    for take in range(1, most + 1):
        if take < pennies and (pennies - take) % (most + 1) == 1:
            return take
    return None


def expectiminimax(game, state, depth):
    if game.is_over(state) or depth == 0:
        return [game.value(state), None]
    if game.is_chance(state):
        total = 0
        for child, probability in game.outcomes(state):
            total = total + probability * expectiminimax(game, child, depth - 1)[0]
        return [total, None]
    moves = game.successors(state)
    values = [expectiminimax(game, move, depth - 1)[0] for move in moves]
    best = max(values) if game.max_to_move(state) else min(values)
    return [best, moves[values.index(best)]]
