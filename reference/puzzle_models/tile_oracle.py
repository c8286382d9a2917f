"""Tiles whose outcome only a search can tell. No public check may use it."""

from collections.abc import Iterator
from random import Random

from puzzle_models_checks.tiles import Layout, Tiles, disguised, meetings, turns

PAINTS = {
    "mixed": "EAFW",
    "rich in one element": "EEEEEAFW",
    "poor in one": "EEEAAAFFFW",
    "mostly of two": "EEEEEAAAAAFW",
}


def layouts(tiles: tuple[str, ...], rows: int, cols: int) -> Iterator[Layout]:
    """Every layout, once each."""
    met_before = {
        quadrant: [other for other in meeting if other < quadrant]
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
