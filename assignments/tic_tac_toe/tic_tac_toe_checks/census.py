"""Every position of tic-tac-toe, from a census of another game that is the same in disguise.

In Fifteen, two players take turns to pick numbers from 1 to 9, and three that add up to 15 win.
A magic square turns each position of Fifteen into a board.
"""

import itertools
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

MAGIC_SQUARE = (2, 7, 6, 9, 5, 1, 4, 3, 8)
Hands = tuple[frozenset[int], frozenset[int]]


@dataclass
class Entry:
    """What the census knows of one board."""

    marks: int
    victor: str | None
    # How many winning triples have so many numbers in the first hand and so many in the second.
    shares: Counter[tuple[int, int]]
    after: dict[int, str] = field(default_factory=dict)  # the board that each square leads to
    fate: str | None = None  # who wins if both sides play perfectly

    @property
    def turn(self) -> str:
        """Who picks next."""
        return "XO"[self.marks % 2]


@cache
def census() -> dict[str, Entry]:
    """All 5,478 boards, those with the fewest marks first."""
    triples = [frozenset(t) for t in itertools.combinations(range(1, 10), 3) if sum(t) == 15]
    entries: dict[str, Entry] = {}
    level: dict[str, Hands] = {"." * 9: (frozenset(), frozenset())}
    for marks in range(10):
        following: dict[str, Hands] = {}
        for board, (first, second) in level.items():
            shares = Counter((len(t & first), len(t & second)) for t in triples)
            victor = "X" if shares[3, 0] else "O" if shares[0, 3] else None
            entry = entries[board] = Entry(marks, victor, shares)
            for square, number in enumerate(() if victor else MAGIC_SQUARE):
                if number not in first and number not in second:
                    entry.after[square] = board[:square] + entry.turn + board[square + 1 :]
                    hands = (first, second | {number}) if marks % 2 else (first | {number}, second)
                    following[entry.after[square]] = hands
        level = following
    for entry in reversed(entries.values()):
        fates = {entries[board].fate for board in entry.after.values()} or {entry.victor}
        entry.fate = next(fate for fate in (entry.turn, None, "X", "O") if fate in fates)
    return entries


def score(board: str) -> int:
    """The board's static value."""
    shares = census()[board].shares
    return sum(10 ** (held - 1) * (shares[held, 0] - shares[0, held]) for held in (1, 2, 3))


def sound_squares(board: str) -> list[int]:
    """The moves that keep the board's fate."""
    entry = census()[board]
    return [square for square, after in entry.after.items() if census()[after].fate == entry.fate]
