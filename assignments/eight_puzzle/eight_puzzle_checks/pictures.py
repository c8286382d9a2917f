"""Boards side by side, a solution slide by slide, and estimates against the truth."""

import math
from collections.abc import Sequence

from sliding_puzzle import Board

from eight_puzzle_checks.boards import Known
from searchkit.pictures import Colour, Layer, Picture, Point

TILE = 38


def _draw(layer: Layer, corner: Point, board: Board, other: Board, colour: Colour) -> None:
    """Tiles that lie elsewhere on the other board get the colour, to catch the eye."""
    n = math.isqrt(len(board))
    layer.box((corner[0] - 3, corner[1] - 3), (n * TILE + 6, n * TILE + 6), "dark")
    for square, tile in enumerate(board):
        x, y = corner[0] + square % n * TILE, corner[1] + square // n * TILE
        if tile:
            layer.box(
                (x + 1, y + 1), (TILE - 2, TILE - 2), "plain" if tile == other[square] else colour
            )
            layer.text((x + TILE / 2, y + TILE / 2), tile, size=17, bold=True)


def boards(title: str, first: tuple[str, Board], *others: tuple[str, Board, Colour]) -> Picture:
    """Labelled boards in a row."""
    side = math.isqrt(len(first[1])) * TILE
    caption = "Coloured tiles are not where they are on the first board."
    picture = Picture(title, (len(others) + 1) * (side + 40), side + 45, caption)
    for index, (label, board, colour) in enumerate([(*first, "plain"), *others]):
        left = 20 + index * (side + 40)
        picture.base.text((left + side / 2, 16), label, colour, 14, bold=True)
        _draw(picture.base, (left, 36), board, first[1], colour)
    return picture


def replay(title: str, path: Sequence[Board]) -> Picture:
    """A solution, one slide to a step."""
    side = math.isqrt(len(path[0])) * TILE
    picture = Picture(title, side + 20, side + 20, "The tile that has just moved is blue.")
    _draw(picture.step("The start."), (10, 10), path[0], path[0], "yours")
    for number, board in enumerate(path[1:], 1):
        layer = picture.step(f"Move {number} of {len(path) - 1}.")
        _draw(layer, (10, 10), board, path[number - 1], "yours")
    return picture


def estimates(known: Sequence[Known], yours: Sequence[float]) -> Picture:
    """Each board's fewest moves, Manhattan distance and estimate."""
    rows = sorted(zip(known, yours), key=lambda row: row[0][1:])
    truth, manhattan, mean = (
        sum(column) / len(rows) for column in zip(*((*k[1:], h) for k, h in rows))
    )
    caption = (
        f"The mean of the fewest moves (green) is {truth:.1f}, of Manhattan distance (grey) "
        f"{manhattan:.1f}, and of your estimates (blue) {mean:.1f}. Linear conflict, which earns "
        "the effort points, is about 1 above Manhattan."
    )
    picture = Picture(f"Your strong_heuristic on {len(rows)} boards", 660, 290, caption)

    def place(index: float, moves: float) -> Point:
        return 45 + index * 600 / len(rows), 255 - 8 * min(max(moves, 0), 31)

    for moves in range(0, 31, 10):
        picture.base.line([place(-1, moves), place(len(rows), moves)], "faint", 0.5)
        picture.base.text(place(-4, moves), moves)
    picture.base.text((345, 275), "the boards, easiest first")
    picture.base.line([place(i, k.fewest_moves) for i, (k, _) in enumerate(rows)], "better", 2.5)
    for index, (each, estimate) in enumerate(rows):
        picture.base.line([place(index, each.manhattan), place(index, estimate)], "yours", 1)
        picture.base.circle(place(index, each.manhattan), 2.5, "faint")
        picture.top.circle(place(index, estimate), 2.5, "yours")
    return picture
