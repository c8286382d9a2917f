"""Guesses at the rules, and plays as Greedy does."""

AT_MOST = {"king_moves": [], "is_frozen": [], "outcome": [], "choose_move": []}


def king_moves(board, square):
    return {square + 1: []}


def is_frozen(board, square):
    return "f" in board.lower()


def outcome(board, plies):
    return None if plies < 80 else 0


def choose_move(game, state, budget):
    return (max if game.max_to_move(state) else min)(game.successors(state), key=game.value)
