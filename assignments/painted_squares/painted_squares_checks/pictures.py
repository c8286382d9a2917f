"""Pictures of a board, and of a search that fills one."""

from collections.abc import Sequence

from squares_puzzles import PAINTS, Layout, Piece, Placement

from painted_squares_checks.geometry import clashes, sides
from searchkit.pictures import Colour, Layer, Picture, Point

SIZE, MARGIN = 132, 16
FILLS: tuple[Colour, ...] = (
    "faint", "yours", "mark", "purple", "better", "brown", "bad", "teal", "dark", "plain",
)  # fmt: skip


def board(
    title: str, pieces: Sequence[Piece], rows: int, cols: int, layout: Sequence[Placement]
) -> Picture:
    """A layout, full or not, with a ring wherever two sides clash."""
    picture = _empty_board(title, rows, cols)
    _draw_layout(picture.base, pieces, cols, layout)
    for side, _ in clashes(pieces, cols, layout):
        place = _at(side.middle + side.facing * 0.25j)  # clear of the paints' names
        picture.top.circle(place, 10, "bad", 3)
        picture.top.text(place, "!", "bad", bold=True)
    return picture


def replay(
    title: str, pieces: Sequence[Piece], rows: int, cols: int, visited: Sequence[Layout]
) -> Picture:
    """The layouts that a search visited, one to a step."""
    picture = _empty_board(title, rows, cols)
    for before, layout in zip([(), *visited], visited):
        undone = len(before) - len(layout) + 1
        action = f"Place {layout[-1]}." if layout else "The board is empty."
        caption = f"Take back {undone}. {action}" if layout and undone > 0 else action
        _draw_layout(picture.step(caption), pieces, cols, layout)
    return picture


def _empty_board(title: str, rows: int, cols: int) -> Picture:
    caption = "Each piece shows its placement: (index, turns)."
    picture = Picture(title, cols * SIZE + 2 * MARGIN, rows * SIZE + 2 * MARGIN, caption)
    for row in range(rows):
        for col in range(cols):
            picture.base.box((MARGIN + col * SIZE, MARGIN + row * SIZE), (SIZE, SIZE), "faint")
    return picture


def _draw_layout(
    layer: Layer, pieces: Sequence[Piece], cols: int, layout: Sequence[Placement]
) -> None:
    fills = dict(zip(PAINTS, FILLS))
    placed = list(sides(pieces, cols, layout))
    for side in placed:
        corners = [side.centre + side.facing * way for way in (0, 0.48 + 0.48j, 0.48 - 0.48j)]
        layer.polygon([_at(corner) for corner in corners], fills.get(side.paint, "plain"))
    for side in placed:
        place = side.centre + side.facing * (0.31 if side.facing.real else 0.37)
        ink: Colour = "faint" if fills.get(side.paint) == "dark" else "plain"
        layer.text(_at(place), side.paint or '""', ink, 10)
    for side, (index, turns) in zip(placed[::4], layout):
        layer.circle(_at(side.centre), 15)
        layer.text(_at(side.centre), f"{index}, {turns}", size=11, bold=True)


def _at(point: complex) -> Point:
    return MARGIN + (point.real + 0.5) * SIZE, MARGIN + (0.5 - point.imag) * SIZE
