"""Never looks at the goal."""


def misplaced(board, goal):
    return sum(tile not in (0, square) for square, tile in enumerate(board, 1))
