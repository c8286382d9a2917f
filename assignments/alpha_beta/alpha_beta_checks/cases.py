"""The cases that only this assignment needs, apart from budgets."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from draughts import position

from searchkit.games import GameCase, dressed, planted_game
from searchkit.games.domains import GAMES

MIDDLE_GAME = position(b=[1, 2, 3, 5, 6, 7, 10, 11, 12], w=[18, 21, 22, 23, 26, 27, 28, 30, 32])


class Shape(NamedTuple):
    """A uniform tree, and how many leaves its minimal tree has."""

    branching: int
    depth: int
    leaves: int


class Analysis(NamedTuple):
    """A position of draughts, its value at a depth, and the places of the best successors."""

    state: str
    depth: int
    value: float
    best: tuple[int, ...]


def many_moves(rng: Random) -> Iterator[GameCase]:
    """For each side and each kind of values, a start with many moves to sort."""
    for values in GAMES.dimensions["values"].edges:
        for flip in (False, True):
            game = planted_game(rng, [rng.choice([6, 12, 40]), 1])
            yield GameCase(dressed(rng, game, values, flip=flip), 1)


def late_cut_offs(rng: Random) -> Iterator[GameCase]:
    """Wide trees in no order, where bounds tighten and loops end after many moves."""
    for widths in ([4, 30], [40, 3], [2, 2, 12]):
        for flip in (False, True):
            yield GameCase(dressed(rng, planted_game(rng, widths), flip=flip), len(widths))
