"""Leaps anything."""

import itertools

import solution

CAUSE = "own side"


def leaps(board, square, kinds):
    moves = {}
    for direction in solution.AROUND:
        ahead = list(
            itertools.dropwhile(lambda n: board[n] == ".", solution.line(square, direction))
        )
        if ahead[1:] and (board[ahead[1]] == "."):
            moves[ahead[1]] = ahead[:1]
    return moves


def leaper_moves(board, square):
    return solution.freezer_moves(board, square) | leaps(board, square, solution.ANY)
