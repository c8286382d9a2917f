"""Picks the move that is best for X on O's turn too."""

from solution import moves, place, player, solved


def best_move(board):
    return max(moves(board), key=lambda s: solved(place(board, s, player(board)))[0], default=None)
