"""Grids of lists, a table of weights for cells, plain minimax for deepening, and much exploring."""

import math

WEIGHTS = [
    [3, 4, 5, 7, 5, 4, 3],
    [4, 6, 8, 10, 8, 6, 4],
    [5, 8, 11, 13, 11, 8, 5],
    [5, 8, 11, 13, 11, 8, 5],
    [4, 6, 8, 10, 8, 6, 4],
    [3, 4, 5, 7, 5, 4, 3],
]


def to_grid(board):
    return [list(board[row * 7 : row * 7 + 7]) for row in range(6)]


def winner(board):
    grid = to_grid(board)
    for row in range(6):
        for col in range(7):
            for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]:
                cells = []
                for i in range(4):
                    if 0 <= row + i * down < 6 and 0 <= col + i * across < 7:
                        cells.append(grid[row + i * down][col + i * across])
                if cells.count("X") == 4:
                    return "X"
                if cells.count("O") == 4:
                    return "O"
    return None


def moves(board):
    if winner(board) is not None:
        return []
    return [col for col in range(7) if to_grid(board)[0][col] == "."]


def play(board, column):
    grid = to_grid(board)
    row = 5
    while grid[row][column] != ".":
        row = row - 1
    grid[row][column] = "X" if board.count("X") == board.count("O") else "O"
    return "".join("".join(cells) for cells in grid)


def evaluate(board):
    grid = to_grid(board)
    score = 0
    for row in range(6):
        for col in range(7):
            if grid[row][col] == "X":
                score += WEIGHTS[row][col]
            if grid[row][col] == "O":
                score -= WEIGHTS[row][col]
    return score / 300


def outcome(board):
    if winner(board) is not None:
        return 1 if winner(board) == "X" else -1
    if "." not in board:
        return 0
    hope = 1 if board.count("X") == board.count("O") else -1
    results = []
    for column in moves(board):
        results.append(outcome(play(board, column)))
        if results[-1] == hope:
            return hope
    return 0 if 0 in results else -hope


def ordered_alpha_beta(game, state, depth, alpha=-math.inf, beta=math.inf):
    if depth == 0 or game.is_over(state):
        return [game.value(state), None]
    children = game.successors(state)
    children.sort(key=game.value)
    best = None
    if game.max_to_move(state):
        children.reverse()
        for child in children:
            value = ordered_alpha_beta(game, child, depth - 1, alpha, beta)[0]
            if value > alpha:
                alpha, best = value, child
            if alpha >= beta:
                break
        return [alpha, best]
    for child in children:
        value = ordered_alpha_beta(game, child, depth - 1, alpha, beta)[0]
        if value < beta:
            beta, best = value, child
        if alpha >= beta:
            break
    return [beta, best]


def minimax(game, state, depth, left):
    if depth == 0 or game.is_over(state):
        return [game.value(state), None]
    if left[0] == 0:
        return None
    left[0] = left[0] - 1
    children = game.successors(state)
    values = []
    for child in children:
        result = minimax(game, child, depth - 1, left)
        if result is None:
            return None
        values.append(result[0])
    best = max(values) if game.max_to_move(state) else min(values)
    return [best, children[values.index(best)]]


def deepening_move(game, state, budget):
    left = [budget]
    move = None
    for depth in range(1, 43):
        result = minimax(game, state, depth, left)
        if result is None:
            break
        move = result[1]
    return move


def mcts_move(game, state, budget):
    visits = {(state,): 1}
    wins = {}
    for _ in range(budget):
        path = (state,)
        while path in visits and not game.is_over(path[-1]):
            best, best_score = None, -1
            for child in game.successors(path[-1]):
                key = (*path, child)
                score = 1000
                if key in visits:
                    doubt = math.sqrt(2 * math.log(visits[path]) / visits[key])
                    score = wins[key] / visits[key] + doubt
                if score > best_score:
                    best, best_score = key, score
            path = best
        payoff = game.playout(path[-1])
        visits[(state,)] += 1
        for end in range(2, len(path) + 1):
            reward = payoff if game.max_to_move(path[end - 2]) else -payoff
            visits[path[:end]] = visits.get(path[:end], 0) + 1
            wins[path[:end]] = wins.get(path[:end], 0) + (reward + 1) / 2
    return max(game.successors(state), key=lambda child: visits.get((state, child), 0))
