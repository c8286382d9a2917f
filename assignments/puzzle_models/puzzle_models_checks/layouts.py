"""Sets of tiles and of dominoes whose outcome is planted, and the promises about them."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from puzzle_models_checks.pictures import dominoes_picture, tiles_picture
from searchkit.answers import as_sequence, show
from searchkit.failure import fail
from searchkit.solution import Solution

ELEMENTS = {"E": "earth", "A": "air", "F": "fire", "W": "water"}
Domino = tuple[int, int]

GIVES_UP = "The search never tries some choice, or does not undo one that led nowhere."
TWINS = "Pieces that look alike are merged, or a piece is used twice."


@dataclass(frozen=True)
class Tiles:
    """A board to fill, with one layout if there is any, and otherwise the reason."""

    tiles: tuple[str, ...]
    rows: int
    cols: int
    layout: tuple[str, ...] | None


def _turns(tile: str) -> list[str]:
    return [(tile * 2)[start : start + 4] for start in range(4)]


def _meetings(rows: int, cols: int) -> Iterator[list[int]]:
    """For each point of the grid, the quadrants that meet there, as places in the joined tiles."""
    for y, x in itertools.product(range(rows + 1), range(cols + 1)):
        around = enumerate([(y, x), (y, x - 1), (y - 1, x - 1), (y - 1, x)])
        yield [4 * (r * cols + c) + k for k, (r, c) in around if 0 <= r < rows and 0 <= c < cols]


def planted_tiles(rng: Random, shape: tuple[int, int]) -> Tiles:
    """Paint a board in equilibrium, cut it up, and turn and shuffle the tiles."""
    paint: dict[int, str] = {}
    for meeting in _meetings(*shape):
        paint |= zip(meeting, rng.sample("EAFW", 4))
    layout = tuple("".join(paint[i + k] for k in range(4)) for i in range(0, len(paint), 4))
    tiles = tuple(rng.choice(_turns(tile)) for tile in rng.sample(layout, len(layout)))
    return Tiles(tiles, *shape, layout)


def dry_tiles(rng: Random, shape: tuple[int, int]) -> Tiles:
    """Tiles without water, which no interior corner can do without."""
    tiles = tuple("".join(rng.choices("EAF", k=4)) for _ in range(shape[0] * shape[1]))
    return Tiles(tiles, *shape, None)


def expect_layout(solution: Solution, case: Tiles) -> tuple[str, ...] | None:
    """The answer is the tiles, turned and in equilibrium, or None where that cannot be."""
    answer = solution.call("tile_layout", tiles=case.tiles, rows=case.rows, cols=case.cols)
    if answer is None:
        if known := case.layout:
            fail(
                f"It returned None, but {show(known)} is a layout.",
                misconception=GIVES_UP,
                picture=lambda: tiles_picture("A layout that it missed", known, case.cols),
            )
        return None
    layout = as_sequence(answer, length=len(case.tiles))
    spare = Counter(min(_turns(tile)) for tile in case.tiles)
    for tile in layout:
        if not isinstance(tile, str) or len(tile) != 4 or min(_turns(tile)) not in spare:
            fail(f"It returned {show(answer)}, but no tile can be turned to read {show(tile)}.")
        spare[min(_turns(tile))] -= 1
        if spare[min(_turns(tile))] < 0:
            fail(f"It returned {show(answer)}, with one {tile} too many.", misconception=TWINS)
    paint = "".join(layout)
    for meeting in _meetings(case.rows, case.cols):
        for a, b in itertools.combinations(sorted(meeting), 2):
            if paint[a] == paint[b]:
                fail(
                    f"It returned {show(answer)}, where the {ELEMENTS[paint[a]]} of the tiles in "
                    f"places {a // 4} and {b // 4} meets at one point.",
                    misconception="Tiles that touch only at a corner are not compared."
                    if (a - b) % 4 == 2
                    else "",
                    picture=lambda clash=(a, b): tiles_picture(  # type: ignore[misc]
                        "Your layout", layout, case.cols, clash
                    ),
                )
    return layout


@dataclass(frozen=True)
class Dominoes:
    """Dominoes to line up, with one line if there is any."""

    dominoes: tuple[Domino, ...]
    line: tuple[Domino, ...] | None


def _scrambled(rng: Random, dominoes: Sequence[Domino]) -> tuple[Domino, ...]:
    return tuple(rng.choice([(a, b), (b, a)]) for a, b in rng.sample(dominoes, len(dominoes)))


def from_walk(pips: str, seed: int = 0) -> Dominoes:
    """The dominoes of the line that shows these pips in turn: "122" is 1|2 2|2."""
    line = tuple(itertools.pairwise(map(int, pips)))
    return Dominoes(_scrambled(Random(seed), line), line)


def planted_dominoes(rng: Random, size: int) -> Dominoes:
    """A line, shuffled and flipped."""
    pips = rng.sample("0123456", rng.randint(3, 5))
    return from_walk("".join(rng.choices(pips, k=size + 1)), rng.randrange(1000))


def two_islands(rng: Random, size: int) -> Dominoes:
    """Two rings that share no number, so that no line holds both."""
    pips = rng.sample(range(7), 7)
    walks = rng.choices(pips[:5], k=size - 2), rng.choices(pips[5:], k=2)
    rings = [domino for walk in walks for domino in itertools.pairwise([*walk, walk[0]])]
    return Dominoes(_scrambled(rng, rings), None)


def full_set(highest: int) -> tuple[Domino, ...]:
    """One of every domino up to the double of this number."""
    return tuple(itertools.combinations_with_replacement(range(highest + 1), 2))


def smaller_lines(case: Dominoes) -> Iterator[Dominoes]:
    """The same set without a domino from an end of its line."""
    line = case.line or ()
    for gone, rest in ((line[0], line[1:]), (line[-1], line[:-1])) if line[1:] else ():
        place = [sorted(each) for each in case.dominoes].index(sorted(gone))
        yield Dominoes(case.dominoes[:place] + case.dominoes[place + 1 :], rest)


def expect_line(solution: Solution, case: Dominoes) -> None:
    """The answer is all the dominoes with equal halves touching, or None where that cannot be."""
    answer = solution.call("domino_line", dominoes=case.dominoes)
    if answer is None:
        if known := case.line:
            fail(
                f"It returned None, but {show(known)} is a line.",
                misconception=GIVES_UP,
                picture=lambda: dominoes_picture("A line that it missed", known),
            )
        return
    line: tuple[Any, ...] = as_sequence(answer)
    spare = list(case.dominoes)
    for domino in line:
        same = [each for each in spare if domino in (each, each[::-1])]
        if not same:
            fail(f"It returned {show(answer)}, but the set has no {show(domino)} left to lay.")
        spare.remove(same[0])
    if spare:
        fail(
            f"It returned {show(answer)}, which leaves out {show(spare)}."
            + ("" if case.line else " No line holds them all, so the answer is None."),
            misconception=TWINS if spare[0] in line or spare[0][::-1] in line else "",
        )
    if broken := [i for i in range(1, len(line)) if line[i - 1][1] != line[i][0]]:
        fail(
            f"It returned {show(answer)}, where {line[broken[0]]} follows {line[broken[0] - 1]}.",
            misconception="A domino is not written the way round that it is laid."
            if line[broken[0] - 1][1] in line[broken[0]]
            else "",
            picture=lambda: dominoes_picture("Your line", line, broken),
        )
