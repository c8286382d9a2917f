"""A layout as paint on the complex plane, where the checks and the pictures can inspect it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from squares_puzzles import Piece, Placement

COMPASS = {1j: "north", -1: "west", -1j: "south", 1: "east"}


class Side(NamedTuple):
    """One side of a piece that lies on the board."""

    square: int
    centre: complex
    facing: complex
    paint: str

    @property
    def middle(self) -> complex:
        """Two sides touch when their middles are the same point."""
        return self.centre + self.facing / 2


def sides(pieces: Sequence[Piece], cols: int, layout: Sequence[Placement]) -> Iterator[Side]:
    """Every side in the layout. Multiplying by i is a quarter turn."""
    for square, (index, turns) in enumerate(layout):
        centre = complex(square % cols, -(square // cols))
        for direction, paint in zip(COMPASS, pieces[index]):
            yield Side(square, centre, direction * 1j**turns, paint)


def clashes(
    pieces: Sequence[Piece], cols: int, layout: Sequence[Placement]
) -> Iterator[tuple[Side, Side]]:
    """The sides that touch and differ."""
    first: dict[complex, Side] = {}
    for side in sides(pieces, cols, layout):
        if first.setdefault(side.middle, side).paint != side.paint:
            yield first[side.middle], side
