"""Swaps the row and the column."""

import solution

CAUSE = "wrong corner"


def coordinator_moves(board, square):
    king = board.index("K" if board[square].isupper() else "k")
    corners = {
        end: king - king % 8 + end % 8 for end in solution.slides(board, square, solution.AROUND)
    }
    victims = solution.enemies(board, square)
    return {end: [corner] if board[corner] in victims else [] for end, corner in corners.items()}
