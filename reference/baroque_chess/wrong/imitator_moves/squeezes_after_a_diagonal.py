"""Does not ask how it moved."""

import solution

CAUSE = "diagonal move"


def imitator_moves(board, square):
    moves = solution.freezer_moves(board, square) | solution.leaps(board, square, "L")
    moves |= {
        end: [end]
        for end in solution.neighbours(square)
        if board[end] == solution.enemies(board, square, "K")
    }
    for end, captured in moves.items():
        captured += solution.coordinated(board, square, end, "C") + solution.left_behind(
            board, square, end, "B"
        )
        if end != square:
            captured += solution.squeezed(board, square, end, "S")
    return moves
