"""Tiles whose outcome only a search can tell. No public check may use it."""

import itertools
from collections.abc import Iterator
from random import Random

from puzzle_models_checks.tiles import Layout, Tiles, disguised

PAINTS = {
    "mixed": "EAFW",
    "rich in one element": "EEEEEAFW",
    "poor in one": "EEEAAAFFFW",
    "mostly of two": "EEEEEAAAAAFW",
}


def turns(tile: str) -> list[str]:
    """The four ways to write a tile."""
    return [(tile * 2)[start : start + 4] for start in range(4)]


def meetings(rows: int, cols: int) -> Iterator[list[int]]:
    """For each point of the grid, the quadrants that meet there, as places in the joined tiles."""
    for y, x in itertools.product(range(rows + 1), range(cols + 1)):
        around = enumerate([(y, x), (y, x - 1), (y - 1, x - 1), (y - 1, x)])
        yield [4 * (r * cols + c) + k for k, (r, c) in around if 0 <= r < rows and 0 <= c < cols]


def layouts(
    tiles: tuple[str, ...], rows: int, cols: int, excused: tuple[int, ...] = ()
) -> Iterator[Layout]:
    """Every layout, once each. A pair of quadrants that is `excused` may be equal."""
    met_before = {
        quadrant: [
            other for other in meeting if other < quadrant and {other, quadrant} != set(excused)
        ]
        for meeting in meetings(rows, cols)
        for quadrant in meeting
    }

    def extend(placed: Layout, spare: list[str]) -> Iterator[Layout]:
        if not spare:
            yield placed
        paint = "".join(placed)
        barred = [[paint[other] for other in met_before.get(len(paint) + k, ())] for k in range(4)]
        for tile in dict.fromkeys(spare):
            rest = spare.copy()
            rest.remove(tile)
            for turned in dict.fromkeys(turns(tile)):
                if not any(map(list.__contains__, barred, turned)):
                    yield from extend((*placed, turned), rest)

    return extend((), [min(turns(tile)) for tile in tiles])


def unplanned(rng: Random, shape: tuple[int, int], paint: str) -> Tiles:
    """Tiles painted at random, of which some have the same quadrants as the first."""
    tiles = ["".join(rng.choices(PAINTS[paint], k=4)) for _ in range(shape[0] * shape[1])]
    for place in range(1, rng.randint(1, len(tiles))):
        tiles[place] = "".join(rng.sample(tiles[0], 4))
    return disguised(rng, Tiles(tuple(tiles), *shape, next(layouts(tuple(tiles), *shape), None)))
