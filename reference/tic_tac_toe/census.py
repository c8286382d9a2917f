"""Every position of tic-tac-toe, from a census of another game that is the same in disguise.

In Fifteen, two players take turns to pick numbers from 1 to 9, and three that add up to 15 win.
A magic square turns each position of Fifteen into a board.
"""

import itertools
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from tic_tac_toe_checks.boards import Board, Choice

MAGIC_SQUARE = (2, 7, 6, 9, 5, 1, 4, 3, 8)
Hands = tuple[frozenset[int], frozenset[int]]


@dataclass
class Entry:
    """What the census knows of one board."""

    victor: str | None
    # How many winning triples have so many numbers in the first hand and so many in the second.
    shares: Counter[tuple[int, int]]
    turn: str | None = None
    after: dict[int, str] = field(default_factory=dict)  # the board that each square leads to
    fate: str | None = None  # who wins if both sides play perfectly
    sequel: str = ""  # the squares of such a game, in which a winner hurries and a loser delays


@cache
def census() -> dict[str, Entry]:
    """All 5,478 boards, those with the fewest marks first."""
    triples = [frozenset(t) for t in itertools.combinations(range(1, 10), 3) if sum(t) == 15]
    entries: dict[str, Entry] = {}
    level: dict[str, Hands] = {"." * 9: (frozenset(), frozenset())}
    for turn in "XO" * 5:
        following: dict[str, Hands] = {}
        for board, (first, second) in level.items():
            shares = Counter((len(t & first), len(t & second)) for t in triples)
            victor = "X" if shares[3, 0] else "O" if shares[0, 3] else None
            entry = entries[board] = Entry(victor, shares, fate=victor)
            for square, number in enumerate(() if victor else MAGIC_SQUARE):
                if number not in first and number not in second:
                    entry.turn = turn
                    entry.after[square] = board[:square] + turn + board[square + 1 :]
                    picked = (
                        (first | {number}, second) if turn == "X" else (first, second | {number})
                    )
                    following[entry.after[square]] = picked
        level = following
    for entry in reversed(entries.values()):
        if plays := [(entries[b].fate, f"{s}{entries[b].sequel}") for s, b in entry.after.items()]:
            fates = {fate for fate, _ in plays}
            entry.fate = next(fate for fate in (entry.turn, None, "X", "O") if fate in fates)
            pick = min if entry.fate == entry.turn else max
            entry.sequel = pick((play for fate, play in plays if fate == entry.fate), key=len)
    return entries


@cache
def every_board() -> tuple[Board, ...]:
    """What the rules say of each board, the emptiest first."""
    return tuple(map(board_at, census()))


@cache
def every_choice() -> tuple[Choice, ...]:
    """What perfect play makes of each board, the emptiest first."""
    return tuple(map(choice_on, census()))


def choice_on(marks: str) -> Choice:
    """What perfect play makes of one board."""
    entry = census()[marks]
    after = {str(square): census()[board] for square, board in entry.after.items()}
    sound = "".join(square for square in after if after[square].fate == entry.fate)
    blunders = tuple((after[s].fate, s + after[s].sequel) for s in after if s not in sound)
    return Choice(marks, entry.turn, entry.fate, sound, blunders)


def board_at(marks: str) -> Board:
    """What the rules say of one board."""
    entry = census()[marks]
    a, b, c, d, e, f = (entry.shares[n] for n in [(3, 0), (2, 0), (1, 0), (0, 3), (0, 2), (0, 1)])
    score = 100 * a + 10 * b + c - (100 * d + 10 * e + f)
    unblocked = score + 9 * (entry.shares[2, 1] - entry.shares[1, 2])
    return Board(marks, entry.turn, entry.victor, (a, b, c, d, e, f), score, unblocked)
