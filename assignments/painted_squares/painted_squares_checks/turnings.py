"""Pieces to turn."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from squares_puzzles import PAINTS, Piece

from painted_squares_checks.paints import MOTLEY, other_words, repainted, some_paints


class Turning(NamedTuple):
    """A piece, and how often to turn it."""

    piece: Piece
    turns: int


# Every way in which some of four sides can share a paint.
_PATTERNS = "0000 0001 0010 0011 0012 0100 0101 0102 0110 0111 0112 0120 0121 0122"
_PAINT = dict(zip("012", PAINTS))
CORNER_TURNINGS = [
    *(Turning(MOTLEY, turns) for turns in (1, 0, 2, 3, 4, 5, -1, -2, -3, -4, -5, 6, 7, 8, 9, -10)),
    *(
        Turning((_PAINT[n], _PAINT[w], _PAINT[s], _PAINT[e]), turns)
        for n, w, s, e in map(list, _PATTERNS.split())
        for turns in (1, 2, 3)
    ),
    Turning(("north", "south", "east", "west"), 1),
    Turning(("", " ", "a", "A"), 1),
    *(Turning(piece, 1) for piece in (("a", "aa", "b", "c"), ("aa", "a", "b", "c"))),
]


def turning(rng: Random, paints: str, turns: int) -> Turning:
    """A piece with four different paints."""
    north, west, south, east = rng.sample(some_paints(rng, paints, 4), 4)
    return Turning((north, west, south, east), turns)


def twin_turnings(rng: Random, case: Turning) -> Iterator[Turning]:
    """Other turns, the same paints in another order, and one other paint."""
    n, w, s, e = case.piece
    yield case._replace(turns=case.turns + rng.randint(1, 3))
    yield case._replace(piece=(n, e, s, w))
    yield case._replace(piece=rng.choice([(n, w, s, n), (e, w, s, e)]))


def disguised_turning(rng: Random, case: Turning) -> Turning:
    """The same, in other paints."""
    return case._replace(piece=repainted(case.piece, other_words(rng, [case.piece])))


def simpler_turnings(case: Turning) -> Iterator[Turning]:
    """A plainer piece, or fewer turns."""
    if case.piece != MOTLEY:
        yield case._replace(piece=MOTLEY)
    for turns in (case.turns % 4, int(case.turns / 8) * 4 + case.turns % 4):
        if abs(turns) < abs(case.turns):
            yield case._replace(turns=turns)
