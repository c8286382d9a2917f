"""Pictures of a board, and of a search that fills one."""

from collections.abc import Sequence

from squares_puzzles import PAINTS, Layout, Piece, Placement

from searchkit.pictures import Colour, Layer, Picture, Point

SIZE, MARGIN = 132, 16
COMPASS = (1j, -1, -1j, 1)  # north, west, south and east, on the complex plane
FILLS: tuple[Colour, ...] = (
    "faint", "yours", "mark", "purple", "better", "brown", "bad", "teal", "dark", "plain",
)  # fmt: skip


def board(
    title: str,
    pieces: Sequence[Piece],
    rows: int,
    cols: int,
    layout: Sequence[Placement],
    clash: tuple[int, int] | None = None,
) -> Picture:
    """A layout, full or not, with a ring at any `clash`: a square, and one of its sides."""
    picture = _empty_board(title, rows, cols)
    _draw_layout(picture.base, pieces, cols, layout)
    if clash:
        square, side = clash
        place = _at(square, cols, COMPASS[side] * (0.5 + 0.25j))  # clear of the paints' names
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
    for square, (index, turns) in enumerate(layout):
        # Multiplying by i is a quarter turn.
        facings = [direction * 1j**turns for direction in COMPASS]
        for facing, paint in zip(facings, pieces[index]):
            corners = [_at(square, cols, facing * way) for way in (0, 0.48 + 0.48j, 0.48 - 0.48j)]
            layer.polygon(corners, fills.get(paint, "plain"))
        for facing, paint in zip(facings, pieces[index]):
            place = _at(square, cols, facing * (0.31 if facing.real else 0.37))
            ink: Colour = "faint" if fills.get(paint) == "dark" else "plain"
            layer.text(place, paint if paint.isalnum() else repr(paint), ink, 10)
        layer.circle(_at(square, cols), 15)
        layer.text(_at(square, cols), f"{index}, {turns}", size=11, bold=True)


def _at(square: int, cols: int, offset: complex = 0) -> Point:
    """The point that lies so far from a square's centre."""
    row, col = divmod(square, cols)
    return MARGIN + (col + 0.5 + offset.real) * SIZE, MARGIN + (row + 0.5 - offset.imag) * SIZE
