"""The rules once more, for matches: built for speed, and sharing nothing with the solution."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from baroque_boards import LAST_PLY, START, WORTH, name_of

_WORTH = WORTH | {letter.lower(): -worth for letter, worth in WORTH.items()}
_NAMES = [name_of(square) for square in range(64)]
_STEPS = (-10, 1, 10, -1, -9, 11, 9, -11)  # on a board ten wide. Opposites differ by `^ 2`
_INSIDE = {11 + square // 8 * 10 + square % 8: square for square in range(64)}


def _ray(cell: int, step: int) -> tuple[int, ...]:
    return (_INSIDE[cell + step], *_ray(cell + step, step)) if cell + step in _INSIDE else ()


_RAYS = [[_ray(cell, step) for step in _STEPS] for cell in _INSIDE]
_PINCERS = [[ray[:2] for ray in rays[:4] if len(ray) > 1] for rays in _RAYS]


def _moves(board: str, start: int) -> Iterator[tuple[int, list[int]]]:
    piece, rays = board[start], _RAYS[start]
    kind = piece.upper()
    foe, friend = (str.lower, str.upper) if piece == kind else (str.upper, str.lower)
    beside = [board[ray[0]] for ray in rays if ray]
    if foe("f") in beside or (kind == "F" and foe("i") in beside):
        return
    prey = {k: foe(k if kind == "I" else "SBCLIFK" * (k == kind)) for k in "SBCLK"}
    column, partner = board.index(friend("k")) & 7, friend("s")
    for way, ray in enumerate(rays[: 4 if kind == "S" else 8]):
        behind = rays[way ^ 2]
        for steps, end in enumerate(ray[:1] if kind == "K" else ray):
            taken = []
            if is_blocked := board[end] != ".":
                taken = [end]
                if board[end] in prey["L"] and ray[steps + 1 :] and board[ray[steps + 1]] == ".":
                    end = ray[steps + 1]
                elif steps or board[end] not in prey["K"]:
                    break
            if way < 4 and prey["S"]:
                taken += [
                    a for a, b in _PINCERS[end] if board[b] == partner and board[a] in prey["S"]
                ]
            if board[end & 56 | column] in prey["C"]:
                taken.append(end & 56 | column)
            if end == ray[0] and behind and board[behind[0]] in prey["B"]:
                taken.append(behind[0])
            yield end, taken
            if is_blocked:
                break


class Position(NamedTuple):
    """`lead` is White's, in the worth of the pieces. A move is as "a2a4", or "pass"."""

    board: str = START
    plies: int = 0
    lead: int = 0

    @property
    def max_to_move(self) -> bool:
        """Whether it is White's turn."""
        return self.plies % 2 == 0

    @property
    def payoff(self) -> float | None:
        """For White."""
        if "k" not in self.board:
            return 1
        if "K" not in self.board:
            return -1
        if self.plies < LAST_PLY:
            return None
        white = sum(letter < "a" for letter in self.board.replace(".", ""))
        return max(-1, min(1, 2 * white + self.board.count(".") - 64))

    @property
    def estimate(self) -> float:
        """As the given game's."""
        return self.lead / 100

    def children(self) -> dict[str, "Position"]:
        """The position after each move."""
        return _children(self)

    def playout(self, rng: Random) -> float:
        """The payoff of random play."""
        position = self
        while (payoff := position.payoff) is None:
            position = rng.choice(list(position.children().values()))
        return payoff


@lru_cache(512)
def _children(position: Position) -> dict[str, Position]:
    if position.payoff is not None:
        return {}
    (board, plies, lead), children = position, {}
    own = "SBCLIFK" if position.max_to_move else "sbclifk"
    for start, piece in enumerate(board):
        if piece in own:
            lifted = f"{board[:start]}.{board[start + 1 :]}"
            for end, taken in _moves(board, start):
                after, new_lead = lifted, lead
                for square in taken:
                    after = f"{after[:square]}.{after[square + 1 :]}"
                    new_lead -= _WORTH[board[square]]
                after = f"{after[:end]}{piece}{after[end + 1 :]}"
                children[_NAMES[start] + _NAMES[end]] = Position(after, plies + 1, new_lead)
    return children or {"pass": Position(board, plies + 1, lead)}


def after(moves: Sequence[str]) -> Position:
    """The position after these moves from the start."""
    position = Position()
    for move in moves:
        position = position.children()[move]
    return position
