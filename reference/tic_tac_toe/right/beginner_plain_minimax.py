"""A beginner's loops, and a best_move that searches the whole tree with no table: the slow one."""

import math

LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]


def player(board):
    if board.count("X") > board.count("O"):
        return "O"
    return "X"


def moves(board):
    free = []
    if winner(board) is None:
        for i in range(9):
            if board[i] == ".":
                free.append(i)
    return free


def winner(board):
    for line in LINES:
        if board[line[0]] != "." and board[line[0]] == board[line[1]] == board[line[2]]:
            return board[line[0]]
    return None


def evaluate(board):
    total = 0
    for line in LINES:
        marks = [board[i] for i in line]
        for mark, other, sign in [("X", "O", 1), ("O", "X", -1)]:
            if marks.count(other) == 0:
                if marks.count(mark) == 3:
                    total += sign * 100
                elif marks.count(mark) == 2:
                    total += sign * 10
                elif marks.count(mark) == 1:
                    total += sign
    return total


def minimax(game, state, depth):
    if len(game.successors(state)) == 0 or depth == 0:
        return [game.value(state), None]
    values = []
    for child in game.successors(state):
        values.append(minimax(game, child, depth - 1)[0])
    best = max(values) if game.max_to_move(state) else min(values)
    move = game.successors(state)[values.index(best)]
    return [minimax(game, move, depth - 1)[0], move]


def result(board, square):
    squares = list(board)
    squares[square] = player(board)
    return "".join(squares)


def outcome(board):
    if winner(board) == "X":
        return 1
    if winner(board) == "O":
        return -1
    if "." not in board:
        return 0
    values = []
    for square in moves(board):
        values.append(outcome(result(board, square)))
    if player(board) == "X":
        return max(values)
    return min(values)


def best_move(board):
    best, best_value = None, -math.inf
    for square in moves(board):
        value = outcome(result(board, square))
        if player(board) == "O":
            value = -value
        if value > best_value:
            best, best_value = square, value
    return best
