"""The names of the types, a sample puzzle, and a maker of more."""

from random import Random

Piece = tuple[str, str, str, str]  # the paint on its north, west, south and east sides
Placement = tuple[int, int]  # a piece's index, and its counter-clockwise quarter turns
Layout = tuple[Placement, ...]  # left to right, then top to bottom

# For a 2 x 2 board. From S. Tanimoto, The Elements of Artificial Intelligence, chapter 5.
SAMPLE: list[Piece] = [
    ("gray", "striped", "striped", "hashed"),
    ("hashed", "boxed", "boxed", "striped"),
    ("boxed", "gray", "striped", "hashed"),
    ("hashed", "boxed", "gray", "gray"),
]

PAINTS = (
    "gray", "striped", "hashed", "boxed", "green", "dotted", "starred", "wavy", "checked", "plain",
)  # fmt: skip


def jigsaw(rows: int, cols: int, paints: int, seed: int) -> list[Piece]:
    """A puzzle that has a solution: a board is painted in 1 to 10 paints, cut up and jumbled."""
    rng = Random(seed)
    across = [rng.choices(PAINTS[:paints], k=cols) for _ in range(rows + 1)]
    down = [rng.choices(PAINTS[:paints], k=cols + 1) for _ in range(rows)]
    pieces = []
    for row in range(rows):
        for col in range(cols):
            n, w, s, e = across[row][col], down[row][col], across[row + 1][col], down[row][col + 1]
            pieces.append(rng.choice([(n, w, s, e), (s, e, n, w), (w, s, e, n), (e, n, w, s)]))
    rng.shuffle(pieces)
    return pieces


def heap(size: int, paints: int, seed: int) -> list[Piece]:
    """Pieces painted at random in 1 to 10 paints. They may have no solution."""
    rng = Random(seed)
    sides = [rng.choices(PAINTS[:paints], k=4) for _ in range(size)]
    return [(n, w, s, e) for n, w, s, e in sides]
