"""Never lands on the king."""

import solution

CAUSE = "king"


def imitator_moves(board, square):
    moves = solution.freezer_moves(board, square) | solution.leaps(board, square, "L")
    moves |= {end: [end] for end in solution.neighbours(square) if board[end] == "?"}
    for end, captured in moves.items():
        captured += solution.coordinated(board, square, end, "C") + solution.left_behind(
            board, square, end, "B"
        )
        if end // 8 == square // 8 or end % 8 == square % 8:
            captured += solution.squeezed(board, square, end, "S")
    return moves
