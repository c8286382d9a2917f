"""Bit masks, generators, NumPy numbers, and a minimax that goes level by level, in a loop."""

import numpy as np

MASKS = (0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124)
SWAP = {"X": "O", "O": "X"}
KNOWN = {}


def bits(board, mark):
    return sum(1 << square for square in range(9) if board[square] == mark)


def player(board):
    return "O" if (bits(board, "X") | bits(board, "O")).bit_count() & 1 else "X"


def moves(board):
    if winner(board) is None:
        yield from (square for square in range(8, -1, -1) if board[square] == ".")


def winner(board):
    held = {mark: bits(board, mark) for mark in SWAP}
    return next((mark for mark in SWAP for mask in MASKS if held[mark] & mask == mask), None)


def evaluate(board):
    x, o = bits(board, "X"), bits(board, "O")
    counts = [((x & mask).bit_count(), (o & mask).bit_count()) for mask in MASKS]
    return np.int64(sum(10**a // 10 - 10**b // 10 for a, b in counts if not (a and b)))


def minimax(game, state, depth):
    levels = [[state]]
    while len(levels) <= depth and levels[-1]:
        levels.append(sorted({child for each in levels[-1] for child in game.successors(each)}))
    best = {each: (game.value(each), None) for each in levels.pop()}
    for level in reversed(levels):
        below, best = best, {}
        for each in level:
            options = sorted((below[child][0], child) for child in game.successors(each))
            side = -1 if game.max_to_move(each) else 0
            best[each] = options[side] if options else (game.value(each), None)
    return np.float64(best[state][0]), best[state][1]


def after(board, square):
    return board[:square] + player(board) + board[square + 1 :]


def prospects(board):
    """For the side that has just moved: more for a quicker win, or a slower loss."""
    if board not in KNOWN:
        replies = [prospects(after(board, square)) for square in moves(board)]
        KNOWN[board] = 100 if winner(board) else -0.9 * max(replies, default=0)
    return KNOWN[board]


def best_move(board):
    squares = np.array(list(moves(board)))
    if not squares.size:
        return None
    return squares[np.argmax([prospects(after(board, square)) for square in squares])]
