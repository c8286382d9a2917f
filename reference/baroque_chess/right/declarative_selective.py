"""Asks of every square whether it is a move, narrows windows, and follows the best line further."""

import math

from baroque_boards import moved


def sign(n):
    return (n > 0) - (n < 0)


def captured_by(board, start, end, ways):
    """None if it is no move. `ways` has the victims of each way of capturing."""
    (r0, c0), (r1, c1) = divmod(start, 8), divmod(end, 8)
    rows, columns = r1 - r0, c1 - c0
    if start == end or (rows and columns and abs(rows) != abs(columns)):
        return None
    board = board if board[start].isupper() else board.swapcase()
    cell = {divmod(n, 8): p for n, p in enumerate(board)}
    step, length = 8 * sign(rows) + sign(columns), max(abs(rows), abs(columns))
    met = [n for n in range(start + step, end + step, step) if board[n] != "."]
    leaps = met == [end - step] and board[end - step] in ways.get("leap", "")
    lands = length == 1 and board[end] in ways.get("land", "")
    is_barred = {"K": length > 1, "S": bool(rows and columns)}.get(board[start], False)
    if is_barred or (met and not leaps and not lands):
        return None
    threats = [("column", (r1, board.find("K") % 8))]
    threats += [("back", (r0 - rows, c0 - columns))] * (length == 1)
    for a, b in () if rows and columns else ((0, 1), (1, 0), (0, -1), (-1, 0)):
        threats += [("squeeze", (r1 + a, c1 + b))] * (cell.get((r1 + 2 * a, c1 + 2 * b)) == "S")
    more = (8 * r + c for way, (r, c) in threats if cell.get((r, c), "#") in ways.get(way, ""))
    return (*met, *more)


def moves(board, square, **ways):
    tried = {end: captured_by(board, square, end, ways) for end in range(64)}
    return {end: taken for end, taken in tried.items() if taken is not None}


def freezer_moves(board, square):
    return moves(board, square)


def king_moves(board, square):
    return moves(board, square, land="sbclifk")


def squeezer_moves(board, square):
    return moves(board, square, squeeze="sbclifk")


def coordinator_moves(board, square):
    return moves(board, square, column="sbclifk")


def leaper_moves(board, square):
    return moves(board, square, leap="sbclifk")


def step_back_moves(board, square):
    return moves(board, square, back="sbclifk")


def imitator_moves(board, square):
    return moves(board, square, land="k", squeeze="s", column="c", leap="l", back="b")


def is_frozen(board, square):
    near = (n for n in range(64) if math.dist(divmod(n, 8), divmod(square, 8)) < 1.5)
    pairs = {board[square] + board[n] for n in near}
    return int(any(p in ("Fi", "fI") or p[1] == "Ff"[p[0].isupper()] for p in pairs))


def outcome(board, plies):
    if kings := board.count("K") - board.count("k"):
        return kings
    return None if plies < 80 else sign(sum(sign(96 - ord(p)) for p in board if p != "."))


def successors(board, white):
    functions = (freezer_moves, king_moves, squeezer_moves, coordinator_moves, leaper_moves)
    functions += (step_back_moves, imitator_moves)
    found = []
    if "K" in board and "k" in board:
        for letter, function in zip("FKSCLBI" if white else "fksclbi", functions):
            for n in (n for n in range(64) if board[n] == letter and not is_frozen(board, n)):
                found += [moved(board, n, end, taken) for end, taken in function(board, n).items()]
        found = found or [board]
    return found


def zobrist_key(board, white, numbers):
    key = 0
    for name, number in numbers.items():
        if not white if name == "black" else board[name[1]] == name[0]:
            key ^= number
    return key


def next_key(key, board, start, end, captured, numbers):
    for n, (old, new) in enumerate(zip(board, moved(board, start, end, captured))):
        if old != new:
            key ^= numbers.get((old, n), 0) ^ numbers.get((new, n), 0)
    return key ^ numbers["black"]


def table_search(game, state, depth):
    bounds = {}

    def value(here, left, alpha, beta):
        if left == 0 or game.is_over(here):
            return game.value(here)
        entry = bounds.setdefault((left, game.key(here)), [-math.inf, math.inf])
        if entry[0] >= beta:
            return entry[0]
        if entry[1] <= alpha or entry[0] == entry[1]:
            return entry[1]
        window = [max(alpha, entry[0]), min(beta, entry[1])]
        (alpha, beta), side, scores = window, int(not game.max_to_move(here)), []
        for child in game.successors(here):
            scores.append(value(child, left - 1, *window))
            window[side] = (max, min)[side](window[side], scores[-1])
            if window[0] >= window[1]:
                break
        best = (max, min)[side](scores)
        entry[:] = best if best > alpha else entry[0], best if best < beta else entry[1]
        return best

    if depth == 0 or game.is_over(state):
        return game.value(state), None
    scored = [(value(c, depth - 1, -math.inf, math.inf), c) for c in game.successors(state)]
    return (max if game.max_to_move(state) else min)(scored, key=lambda pair: pair[0])


def choose_move(game, state, budget):
    """Breadth first, and then a few more expansions at the end of the best line."""
    tree, level = {}, [state]
    while level and len(tree) + len(level) <= budget:
        tree |= {each: game.successors(each) for each in level}
        level = sorted({c for each in level for c in tree[each] if not game.is_over(c)})

    def best_line(here):
        if here not in tree:
            return game.value(here), [here]
        worth, line = (max if game.max_to_move(here) else min)(map(best_line, tree[here]))
        return worth, [here, *line]

    for _ in range(min(2, budget - len(tree))):
        if not game.is_over(last := best_line(state)[1][-1]):
            tree[last] = game.successors(last)
    return best_line(state)[1][1]
