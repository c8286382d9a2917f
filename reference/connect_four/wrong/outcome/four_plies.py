"""Calls a game drawn if nobody wins within four plies."""

from four_games import ConnectFour
from solution import moves, ordered_alpha_beta, play, winner


def outcome(board):
    return ordered_alpha_beta(ConnectFour(moves, play, winner), board, 4)[0]
