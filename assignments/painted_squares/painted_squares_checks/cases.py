"""Puzzles whose answers are known beforehand, and positions in random ones."""

from random import Random

from hypothesis import strategies as st
from squares_puzzles import PAINTS, SAMPLE, Piece, heap, jigsaw

from painted_squares_checks.geometry import sides
from painted_squares_checks.promises import Position, Puzzle
from searchkit.checks import seeded

GRAY: Piece = ("gray", "gray", "gray", "gray")
GREEN: Piece = ("green", "green", "green", "green")
MOTLEY: Piece = ("gray", "striped", "hashed", "boxed")
ONE_GRAY_SIDE: Piece = ("gray", "dotted", "wavy", "green")
BRIDGE: Piece = ("gray", "wavy", "green", "boxed")
BARE_SIDE: Piece = ("", "dotted", "wavy", "green")

# Small enough for generate-and-test.
SMALL_PUZZLES = [
    Puzzle([MOTLEY], 1, 1, 4),
    Puzzle([MOTLEY, ONE_GRAY_SIDE], 1, 2, 2),
    Puzzle([MOTLEY, ONE_GRAY_SIDE], 2, 1, 2),
    Puzzle([GRAY, GREEN], 1, 2, 0),
    Puzzle([GRAY], 1, 1, 4),
    Puzzle([GRAY, GRAY], 2, 1, 32),
    Puzzle([BARE_SIDE, MOTLEY], 2, 1, 0),
    Puzzle([BRIDGE, GRAY, GREEN], 1, 3, 32),
    Puzzle([GRAY, GREEN, BRIDGE], 3, 1, 32),
    Puzzle([GRAY, GREEN, ("gray", "green", "wavy", "boxed")], 3, 1, 0),
    Puzzle(SAMPLE, 2, 2, 24),
    Puzzle([*SAMPLE[:3], GREEN], 2, 2, 0),
]
LARGE_PUZZLES = [
    Puzzle(heap(9, 10, seed=1), 3, 3, 0),
    Puzzle(jigsaw(3, 3, 10, seed=1), 3, 3, 4),
    Puzzle(jigsaw(2, 3, 8, seed=1), 2, 3, 52),
    Puzzle(jigsaw(3, 2, 8, seed=2), 3, 2, 8),
]

CORNER_POSITIONS = [
    Position([MOTLEY], 1, 1, ()),
    Position([MOTLEY], 1, 1, ((0, 2),)),
    Position([GRAY], 1, 1, ()),
    Position([MOTLEY, MOTLEY], 1, 2, ()),
    *(
        Position([first, second], rows, cols, ((0, turns),))
        for first, second in ((MOTLEY, ONE_GRAY_SIDE), (MOTLEY, MOTLEY), (BARE_SIDE, MOTLEY))
        for rows, cols in ((1, 2), (2, 1))
        for turns in range(4)
    ),
    Position([GRAY, MOTLEY, GRAY, GRAY], 2, 2, ((0, 0), (1, 1))),
    Position([GRAY, MOTLEY, GRAY, MOTLEY], 2, 2, ((0, 0), (1, 1), (2, 0))),
    Position([GRAY, GRAY, GRAY, MOTLEY], 2, 2, ((0, 0), (1, 1), (2, 0))),
    Position([GRAY, GRAY, MOTLEY, GRAY, GRAY, MOTLEY], 2, 3, ((0, 0), (1, 0), (2, 1))),
    Position([MOTLEY, GRAY, GRAY, GRAY, GRAY, MOTLEY], 3, 2, ((0, 3), (1, 0))),
]


def positions(longest_side: int) -> st.SearchStrategy[Position]:
    """Boards of any shape, with a legal layout of any length on them."""
    side = st.integers(1, longest_side)
    return seeded(_position, rows=side, cols=side)


def _position(rng: Random, rows: int, cols: int) -> Position:
    """Lay out blank pieces first, and then paint each place where sides meet."""
    size, paints = rows * cols, rng.sample([*PAINTS, ""], rng.randint(2, 4))
    layout = tuple((index, rng.randrange(4)) for index in rng.sample(range(size), size))
    painted: dict[complex, str] = {}
    faces: list[list[str]] = [[] for _ in layout]
    for side in sides([GRAY] * size, cols, layout):
        faces[layout[side.square][0]].append(painted.setdefault(side.middle, rng.choice(paints)))
    pieces = [(n, w, s, e) for n, w, s, e in faces]
    return Position(pieces, rows, cols, layout[: rng.randint(size // 3, size)])
