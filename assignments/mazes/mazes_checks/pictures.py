"""Several searches of one maze, side by side."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from maze_problem import Cell, Grid

from searchkit.pictures import Colour, Layer, Picture, Point

WIDTH, GAP, HEADING = 880, 20, 34
LEAST_NUMBERED = 18  # pixels; a smaller cell has no room for a number


@dataclass(frozen=True)
class Panel:
    """One search."""

    heading: str
    expanded: Sequence[Cell]
    path: Sequence[Cell]
    culprits: Sequence[Cell] = ()
    colour: Colour = "yours"


def side_by_side(title: str, grid: Grid, panels: Sequence[Panel]) -> Picture:
    """The maze once for each panel, two to a row."""
    rows, columns, across = len(grid), len(grid[0]), min(2, len(panels))
    size = min(32, (WIDTH / 2 - GAP) / columns)
    width, height = max(columns * size, 260) + GAP, rows * size + HEADING + GAP / 2
    caption = "Yellow cells were expanded, and the line is the path."
    caption += " Numbers give the order of expansion." if size >= LEAST_NUMBERED else ""
    caption += " The cell at fault is orange." if panels[0].culprits else ""
    picture = Picture(title, width * across, height * math.ceil(len(panels) / across), caption)
    for index, panel in enumerate(panels):
        left, top = index % across * width, index // across * height + HEADING
        picture.base.text((left, top - 14), panel.heading, size=14, anchor="start", bold=True)
        _draw(picture.base, (left, top), size, grid, panel)
    return picture


def _draw(layer: Layer, corner: Point, size: float, grid: Grid, panel: Panel) -> None:
    def at(cell: Cell, inset: float = 0.5) -> Point:
        return corner[0] + (cell[1] + inset) * size, corner[1] + (cell[0] + inset) * size

    turns = {cell: turn for turn, cell in reversed(list(enumerate(panel.expanded, 1)))}
    layer.box(corner, (len(grid[0]) * size, len(grid) * size), "dark", 0)
    for cell in ((r, c) for r, row in enumerate(grid) for c, is_open in enumerate(row) if is_open):
        fill: Colour = "bad" if cell in panel.culprits else "mark" if cell in turns else "plain"
        layer.box(at(cell, 0), (size + 0.5, size + 0.5), fill, 0)
    layer.line([at(cell) for cell in panel.path], panel.colour, max(1.5, size / 6))
    if size >= LEAST_NUMBERED:
        for cell, turn in turns.items():
            layer.text(at(cell), turn, size=min(12, size * 0.45), halo=True)
