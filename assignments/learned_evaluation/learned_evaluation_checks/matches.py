"""Matches between sets of weights."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from random import Random

from breakthrough import FEATURES, Position, features_of

from searchkit.matches import Outcome, referee

NOVICE = [0.0] * len(FEATURES)
COUNTER = [1.0, *NOVICE[1:]]


@lru_cache(64)
def position_after(moves: tuple[tuple[int, int], ...]) -> Position:
    """From the start."""
    return position_after(moves[:-1]).children()[moves[-1]] if moves else Position()


def play(white: Sequence[float], black: Sequence[float], rng: Random) -> Outcome:
    """One game between weights of `FEATURES`. The first two plies are drawn by lot.

    A player wins at once if it can, and else takes the move that its weights like best.
    """

    def player(moves: Sequence[tuple[int, int]], chance: Random) -> tuple[int, int]:
        position = position_after(tuple(moves))
        weights, sign = (white, 1) if position.max_to_move else (black, -1)
        children = position.children()

        def merit(move: tuple[int, int]) -> tuple[bool, float, float]:
            value = sum(map(mul, weights, features_of(children[move]))) if moves[1:] else 0
            return children[move].payoff is not None, sign * value, chance.random()

        return max(children, key=merit)

    return referee(Position(), (player, player), rng)


def wins(yours: Sequence[float], theirs: Sequence[float], games: int, rng: Random) -> int:
    """Of so many games, with the colours taken in turn. There are no draws."""
    as_white = sum(play(yours, theirs, rng).payoff > 0 for _ in range(games - games // 2))
    return as_white + sum(play(theirs, yours, rng).payoff < 0 for _ in range(games // 2))
