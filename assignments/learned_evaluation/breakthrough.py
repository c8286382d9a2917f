"""The game of Breakthrough, and its features."""

from collections.abc import Sequence
from operator import mul
from random import Random
from typing import NamedTuple

COLUMNS, ROWS = 5, 6
FEATURES = ("pawns", "progress", "leader", "home row", "guarded", "prey", "wings", "about to win")

# A side is a set of bits, six to a row. The sixth is always empty, so no step wraps round.
_ROW = [0b11111 << 6 * row for row in range(ROWS)]
_BOARD = sum(_ROW)
_WINGS = sum(0b10001 << 6 * row for row in range(ROWS))


class Position(NamedTuple):
    """White is Max, and moves up the board. `str` draws it."""

    white: int = _ROW[0] | _ROW[1]
    black: int = _ROW[4] | _ROW[5]
    max_to_move: bool = True

    @property
    def payoff(self) -> float | None:
        """1 if White has won, -1 if Black has, and None if the game goes on."""
        if self.white & _ROW[5] or not self.black:
            return 1
        return -1 if self.black & _ROW[0] or not self.white else None

    @property
    def estimate(self) -> float:
        """Nobody has made one: that is your job."""
        return 0

    def children(self) -> dict[tuple[int, int], "Position"]:
        """The position after each move, which is a pair of bits' numbers."""
        if self.payoff is not None:
            return {}
        white, black, is_white = self
        own, other, children = white if is_white else black, black if is_white else white, {}
        for step in (5, 6, 7):
            ends = (own << step if is_white else own >> step) & _BOARD & ~own
            ends &= ~other if step == 6 else _BOARD
            while end := ends & -ends:
                start, ends = end >> step if is_white else end << step, ends ^ end
                moved, left = own ^ start ^ end, other & ~end
                after = Position(moved, left, False) if is_white else Position(left, moved, True)
                children[start.bit_length() - 1, end.bit_length() - 1] = after
        return children

    def playout(self, rng: Random) -> float:
        """The payoff of random play."""
        position = self
        while (payoff := position.payoff) is None:
            position = rng.choice(list(position.children().values()))
        return payoff

    def __str__(self) -> str:
        bits = [[1 << 6 * row + column for column in range(COLUMNS)] for row in range(ROWS)]
        rows = (
            ["W" if self.white & b else "B" if self.black & b else "." for b in r] for r in bits
        )
        return "\n".join(reversed([" ".join(row) for row in rows]))


START = Position()


def features_of(position: Position) -> list[float]:
    """The numbers that `FEATURES` names. Each is about 1 in size, and is told from White's side."""
    white, black, is_white = position
    by_white, by_black = white << 5 | white << 7, black >> 5 | black >> 7
    progress = sum(
        row * ((white & _ROW[row]).bit_count() - (black & _ROW[5 - row]).bit_count())
        for row in (2, 3, 4)
    )
    leaders = (white.bit_length() - 1) // 6 - 5 + ((black & -black).bit_length() - 1) // 6
    prey = black & by_white & ~by_black if is_white else white & by_black & ~by_white
    is_through = white & _ROW[4] if is_white else black & _ROW[1]
    sign = 1 if is_white else -1
    return [
        (white.bit_count() - black.bit_count()) / 2,
        progress / 8,
        leaders / 2,
        ((white & _ROW[0]).bit_count() - (black & _ROW[5]).bit_count()) / 2,
        ((white & by_white).bit_count() - (black & by_black).bit_count()) / 4,
        sign * bool(prey) / 2,
        ((white & _WINGS).bit_count() - (black & _WINGS).bit_count()) / 4,
        float(sign * bool(is_through)),
    ]


class Breakthrough:
    """The game, as a learner sees it. With a `disguise`, the features are shuffled and rescaled.

    Every game begins at `start`, which has the three fields of a `Position`.

    >>> game = Breakthrough()
    >>> start = game.new_game()
    >>> len(game.successors(start)), game.features(start)[-2:]
    (13, [0.0, 0.0])
    """

    def __init__(self, disguise: int | None = None, start: tuple[int, int, bool] = START) -> None:
        self._start = Position(*start)
        self._order, self._scales = list(range(len(FEATURES))), [1.0] * len(FEATURES)
        if disguise is not None:
            (rng := Random(disguise)).shuffle(self._order)
            self._scales = [rng.choice([-1, 1]) * 2 ** rng.uniform(-1, 1) for _ in FEATURES]

    def new_game(self) -> Position:
        """The start. Each call counts as one game."""
        return self._start

    def max_to_move(self, state: Position) -> bool:
        """Whether it is White's turn."""
        return state.max_to_move

    def is_over(self, state: Position) -> bool:
        """Whether somebody has won."""
        return state.payoff is not None

    def payoff(self, state: Position) -> float:
        """For Max, in a game that is over."""
        if (payoff := state.payoff) is None:
            raise ValueError("The game is not over, so it has no payoff yet.")
        return payoff

    def successors(self, state: Position) -> list[Position]:
        """The states one move away. There is always one, unless the game is over."""
        return list(state.children().values())

    def features(self, state: Position) -> list[float]:
        """A fresh list of eight numbers."""
        plain = features_of(state)
        return [scale * plain[place] for place, scale in zip(self._order, self._scales)]

    def undisguised(self, weights: Sequence[float]) -> list[float]:
        """The weights of `FEATURES` that come to the same. The checks' game lacks this method."""
        return [weight for _, weight in sorted(zip(self._order, map(mul, weights, self._scales)))]
