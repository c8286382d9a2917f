"""Pictures of coins, towers, tiles and dominoes."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from searchkit.pictures import Colour, Layer, Picture

Draw = Callable[[Layer, Any, float], None]  # a state, in a strip whose top is at the given y
WIDTH, STRIP = 480, 110
PAINT: dict[str, Colour] = {"E": "brown", "A": "plain", "F": "bad", "W": "yours"}
DISCS: tuple[Colour, ...] = ("bad", "mark", "better", "teal", "yours", "purple")


def draw_coins(layer: Layer, row: str, top: float) -> None:
    """A row of coins."""
    pitch = min(42, (WIDTH - 20) / len(row))
    for place, coin in enumerate(row):
        at = (10 + (place + 0.5) * pitch, top + STRIP / 2)
        if coin == ".":
            layer.circle(at, 3, "faint")
        else:
            layer.circle(at, pitch * 0.46, "mark" if coin == "1" else "yours")
            layer.text(at, coin, size=16, bold=True)


def draw_towers(layer: Layer, state: Sequence[int], top: float, pegs: int) -> None:
    """Discs on their pegs."""
    floor = top + STRIP - 22
    for peg in range(pegs):
        x = (peg + 0.5) * WIDTH / pegs
        layer.line([(x, floor), (x, top + 8)], "faint", 4)
        layer.text((x, floor + 12), f"peg {peg}", size=12)
        stack = [disc for disc, place in enumerate(state) if place == peg]
        for height, disc in enumerate(reversed(stack), 1):
            half = 12 + 7 * disc
            layer.box((x - half, floor - 12 * height), (2 * half, 12), DISCS[disc % len(DISCS)])
    layer.line([(8, floor), (WIDTH - 8, floor)])


def side_by_side(title: str, draw: Draw, *states: Any) -> Picture:
    """States, each below the last."""
    picture = Picture(title, WIDTH, STRIP * len(states))
    for index, state in enumerate(states):
        draw(picture.base, state, index * STRIP)
    return picture


def replay(title: str, draw: Draw, plan: Sequence[Any]) -> Picture:
    """A plan, move by move."""
    picture = Picture(title, WIDTH, STRIP)
    for move, state in enumerate(plan):
        draw(picture.step(f"After move {move}" if move else "The start"), state, 0)
    return picture


def tiles_picture(
    title: str, layout: Sequence[str], cols: int, clash: Collection[int] = ()
) -> Picture:
    """A board of tiles. `clash` counts quadrants from the first tile's first."""
    caption = "The ringed quadrants meet, and are the same." if clash else ""
    picture = Picture(title, 86 * cols + 10, 86 * (len(layout) // cols) + 10, caption)
    for place, tile in enumerate(layout):
        for k, (across, down) in enumerate([(0, 0), (1, 0), (1, 1), (0, 1)]):
            x, y = 8 + 86 * (place % cols) + 40 * across, 8 + 86 * (place // cols) + 40 * down
            picture.base.box((x, y), (40, 40), PAINT[tile[k]])
            if 4 * place + k in clash:
                picture.base.circle((x + 20, y + 20), 14, "mark", 3)
            picture.top.text((x + 20, y + 20), tile[k], size=16, bold=True)
    return picture


def dominoes_picture(
    title: str, line: Sequence[tuple[int, int]], broken: Collection[int] = ()
) -> Picture:
    """A line of dominoes, seven to a row. `broken` are those that do not match the one before."""
    picture = Picture(title, 68 * min(7, len(line)) + 12, 44 * ((len(line) + 6) // 7) + 4)
    for place, domino in enumerate(line):
        for half, pips in enumerate(domino):
            x, y = 8 + 68 * (place % 7) + 31 * half, 8 + 44 * (place // 7)
            picture.base.box((x, y), (31, 31), "bad" if place + half in broken else "plain", 1.5)
            picture.top.text((x + 15.5, y + 15.5), pips, size=16, bold=True)
    return picture
