"""English draughts, or checkers, as a `Game`.

A state is the side to move, a colon, and the 32 dark squares in the game's usual numbering, row by
row from Black's side. `b` and `w` are men, and `B` and `W` are kings. Black is Max, and starts.

Men move and jump diagonally forwards, and kings backwards too. A side that can jump must, and the
piece goes on jumping for as long as it can. A man that reaches the far row is crowned, which ends
the move. A side with no move loses. There is no rule for draws, so a search needs a limit.
"""

from collections.abc import Iterable, Iterator

START = "b:" + "b" * 12 + "." * 8 + "w" * 12
KING = 5  # what a king is worth, in men
WIN = 100  # more than any advantage in pieces

PLACES = [(row, column) for row in range(8) for column in range(8) if (row + column) % 2]
_INDEX = {place: index for index, place in enumerate(PLACES)}
_OTHER = {"b": "w", "w": "b"}
_FAR_ROW = {"b": range(28, 32), "w": range(4)}
# For each piece and square: each neighbour that it faces, with the square beyond that, if any.
_RAYS = {
    piece: [
        [
            (_INDEX[row + down, column + right], _INDEX.get((row + 2 * down, column + 2 * right)))
            for down in downs
            for right in (-1, 1)
            if (row + down, column + right) in _INDEX
        ]
        for row, column in PLACES
    ]
    for piece, downs in {"b": [1], "w": [-1], "B": [1, -1], "W": [1, -1]}.items()
}


class Draughts:
    """The game. It holds no position, so one object serves for all of them."""

    def max_to_move(self, state: str) -> bool:
        """Whether it is Black's turn."""
        return state[0] == "b"

    def is_over(self, state: str) -> bool:
        """Whether the side to move has no move."""
        return not (any(_steps(state)) or any(_captures(state)))

    def successors(self, state: str) -> list[str]:
        """The states one move away, each once."""
        boards = list(_captures(state)) or _steps(state)
        return [f"{_OTHER[state[0]]}:{board}" for board in dict.fromkeys(boards)]

    def value(self, state: str) -> float:
        """For Black: 5 times the advantage in kings plus that in men, or 100 or -100 at the end."""
        if self.is_over(state):
            return -WIN if self.max_to_move(state) else WIN
        count = state[2:].count
        return KING * (count("B") - count("W")) + count("b") - count("w")


def position(to_move: str = "b", **pieces: Iterable[int]) -> str:
    """The state with these pieces, on squares numbered 1 to 32.

    >>> position("w", b=[1, 2], W=[32])
    'w:bb.............................W'
    """
    at = {square: piece for piece, squares in pieces.items() for square in squares}
    if to_move not in _OTHER or set(pieces) - set(_RAYS) or set(at) - set(range(1, 33)):
        raise ValueError("The sides are b and w, the pieces b, w, B and W, the squares 1 to 32.")
    return f"{to_move}:" + "".join(at.get(square, ".") for square in range(1, 33))


def diagram(state: str) -> str:
    """The board as eight lines of text, with Black's side at the top."""
    at = dict(zip(PLACES, state[2:]))
    rows = (" ".join(at.get((row, column), " ") for column in range(8)) for row in range(8))
    return "\n".join(row.rstrip() for row in rows)


def _pieces(state: str) -> Iterator[int]:
    own = state[0] + state[0].upper()
    return (square for square, piece in enumerate(state[2:]) if piece in own)


def _steps(state: str) -> Iterator[str]:
    board = state[2:]
    for square in _pieces(state):
        for near, _ in _RAYS[board[square]][square]:
            if board[near] == ".":
                yield _moved(board, square, near)


def _captures(state: str) -> Iterator[str]:
    board, prey = state[2:], _OTHER[state[0]] + _OTHER[state[0]].upper()
    for square in _pieces(state):
        yield from _jumps(board, square, prey)


def _jumps(board: str, square: int, prey: str) -> Iterator[str]:
    """The board after each complete series of jumps by one piece."""
    for near, far in _RAYS[board[square]][square]:
        if far is not None and board[near] in prey and board[far] == ".":
            after = _moved(_put(board, near, "."), square, far)
            crowned = after[far] != board[square]
            yield from ([] if crowned else list(_jumps(after, far, prey))) or [after]


def _moved(board: str, source: int, target: int) -> str:
    piece = board[source]
    crowned = target in _FAR_ROW[piece.lower()]
    return _put(_put(board, source, "."), target, piece.upper() if crowned else piece)


def _put(board: str, square: int, piece: str) -> str:
    return board[:square] + piece + board[square + 1 :]
