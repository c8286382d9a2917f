"""Lists the free squares of a game that is won."""


def moves(board):
    return [square for square in range(9) if board[square] == "."]
