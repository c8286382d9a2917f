"""The river with people on its banks, and a map of the safe states."""

import itertools
from collections.abc import Sequence

from missionaries_checks.rivers import RiverState, people
from searchkit.pictures import Colour, Layer, Picture, Point

MOST_DRAWN = 12  # of each kind
LEGEND = "M is a missionary and C a cannibal. Everybody starts on the left."
GAP, WATER, HEIGHT = 26, 150, 76


def _bank_width(totals: Sequence[int]) -> float:
    return max(*totals[:2], 3) * GAP + 20


def _scene(layer: Layer, top: float, state: RiverState, totals: Sequence[int]) -> None:
    bank = _bank_width(totals)
    layer.box((0, top), (2 * bank + WATER, HEIGHT), "faint")
    layer.box((bank, top), (WATER, HEIGHT), "teal")
    x, y = bank + (8 if state[2] else WATER - 68), top + HEIGHT / 2 - 8
    layer.polygon([(x, y), (x + 60, y), (x + 48, y + 18), (x + 12, y + 18)], "brown")
    kinds: list[tuple[str, Colour]] = [("M", "yours"), ("C", "mark")]
    for row, (letter, colour) in enumerate(kinds):
        waiting = [bank - 22 - GAP * i for i in range(state[row])]
        across = [bank + WATER + 22 + GAP * i for i in range(totals[row] - state[row])]
        for x in waiting + across:
            layer.circle((x, top + 23 + 30 * row), 11, colour)
            layer.text((x, top + 23 + 30 * row), letter, size=12, bold=True)


def scenes(totals: Sequence[int], *shown: tuple[str, RiverState, Colour]) -> Picture | None:
    """States one above the other, each with a heading."""
    if max(totals[:2]) > MOST_DRAWN:
        return None
    width = 2 * _bank_width(totals) + WATER
    picture = Picture("The counterexample", width, len(shown) * (HEIGHT + 34), LEGEND)
    for index, (heading, state, colour) in enumerate(shown):
        top = index * (HEIGHT + 34)
        picture.base.text((width / 2, top + 16), f"{heading}: {state}", colour, 14, bold=True)
        _scene(picture.base, top + 30, state, totals)
    return picture


def replay(title: str, totals: Sequence[int], path: Sequence[RiverState]) -> Picture | None:
    """A plan, one crossing to a step."""
    if max(totals[:2]) > MOST_DRAWN:
        return None
    picture = Picture(title, 2 * _bank_width(totals) + WATER, HEIGHT, LEGEND)
    _scene(picture.step(f"At first: {path[0]}."), 0, path[0], totals)
    for number, (before, after) in enumerate(itertools.pairwise(path[:60]), 1):
        way = "over" if before[2] else "back"
        caption = f"Crossing {number}: {way}, to {after}, with {people(after[:2])} still to cross."
        _scene(picture.step(caption), 0, after, totals)
    return picture


def state_map(
    title: str, totals: Sequence[int], safe: set[tuple[int, int]], path: Sequence[RiverState]
) -> Picture:
    """Each possible starting bank as a dot, with a plan's crossings as arrows between them."""
    cell = min(70, 560 / max(totals[:2]))

    def place(state: Sequence[int]) -> Point:
        return 80 + state[0] * cell, 30 + (totals[1] - state[1]) * cell

    right, bottom = place((totals[0], 0))
    caption = "Green banks are safe. Blue arrows are trips over, and dashed ones are trips back."
    picture = Picture(title, max(right + 40, 330), bottom + 65, caption)
    for m, c in itertools.product(range(totals[0] + 1), range(totals[1] + 1)):
        is_safe = (m, c) in safe
        picture.base.circle(
            place((m, c)), cell / (6 if is_safe else 16), "better" if is_safe else "faint"
        )
    for m in range(0, totals[0] + 1, totals[0] // 20 + 1):
        picture.base.text((place((m, 0))[0], bottom + 28), m)
    for c in range(0, totals[1] + 1, totals[1] // 20 + 1):
        picture.base.text((48, place((0, c))[1]), c)
    picture.base.text((60, bottom + 50), "m: missionaries on the starting bank", anchor="start")
    picture.base.text((20, (30 + bottom) / 2), "c")
    for before, after in itertools.pairwise(path):
        (x0, y0), (x1, y1) = place(before), place(after)
        # Bent, so that a trip back does not hide behind the trip over.
        curve = [
            (x0 + (x1 - x0) * t + (y1 - y0) * bulge, y0 + (y1 - y0) * t - (x1 - x0) * bulge)
            for t in (i / 12 for i in range(1, 12))
            for bulge in [0.5 * t * (1 - t)]
        ]
        back = not before[2]
        picture.top.line(curve, "purple" if back else "yours", 2, dashed=back, arrow=True)
    return picture
