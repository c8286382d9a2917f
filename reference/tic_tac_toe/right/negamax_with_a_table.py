"""Negamax with a table tied to its game, the given TicTacToe, sets, and chance among equals."""

import random
import re
from functools import cache

from noughts_and_crosses import TicTacToe


def lines(board):
    rows = re.findall("...", board)
    return [*rows, *map("".join, zip(*rows)), board[::4], board[2:7:2]]


def player(board):
    return "OX"[board.count(".") % 2]


def moves(board):
    return set() if winner(board) else {found.start() for found in re.finditer(r"\.", board)}


def winner(board):
    for mark in "OX":
        if mark * 3 in lines(board):
            return mark
    return None


def evaluate(board):
    worth = {"X": 1, "XX": 10, "XXX": 100, "O": -1, "OO": -10, "OOO": -100}
    return float(sum(worth.get(line.replace(".", ""), 0) for line in lines(board)))


@cache
def negamax(game, state, depth, sign):
    if depth <= 0 or game.is_over(state):
        return sign * game.value(state), None
    children = game.successors(state)
    random.shuffle(children)
    scores = {child: -negamax(game, child, depth - 1, -sign)[0] for child in children}
    move = max(scores, key=scores.get)
    return scores[move], move


def minimax(game, state, depth):
    print("searching", state)
    sign = 1 if game.max_to_move(state) else -1
    score, move = negamax(game, state, depth, sign)
    return sign * score, move


GAME = TicTacToe(player, moves, evaluate)


def best_move(board):
    _, successor = minimax(GAME, board, board.count("."))
    return successor and GAME.square(board, successor)
