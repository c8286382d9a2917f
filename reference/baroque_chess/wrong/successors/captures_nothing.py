"""Leaves the victims."""

import solution
from baroque_boards import moved

CAUSE = "stay on the board"


def successors(board, white):
    if "K" not in board or "k" not in board:
        return []
    rules = (
        solution.squeezer_moves,
        solution.step_back_moves,
        solution.coordinator_moves,
        solution.leaper_moves,
        solution.imitator_moves,
    )
    moves = dict(
        zip(
            solution.ANY if white else solution.ANY.lower(),
            (*rules, solution.freezer_moves, solution.king_moves),
        )
    )
    boards = [
        moved(board, start, end, [])
        for start, letter in enumerate(board)
        if letter in moves and (not solution.is_frozen(board, start))
        for end, captured in moves[letter](board, start).items()
    ]
    return boards or [board]
