"""Pictures as shapes, written out as SVG. Every piece of text is escaped on the way."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Literal

from searchkit._base.lifetimes import lifetimes
from searchkit._base.rasters import Pixels, data_address
from searchkit._base.text import printable

__all__ = ["Colour", "Layer", "Picture", "Point"]

Point = tuple[float, float]
Colour = Literal[
    "plain", "faint", "dark", "yours", "better", "bad", "mark", "purple", "brown", "teal"
]

# (line and text, fill), after Okabe and Ito's palette for colour-blind readers.
COLOURS: dict[Colour, tuple[str, str]] = {
    "plain": ("#333c46", "#ffffff"),
    "faint": ("#a9b1ba", "#eef0f2"),
    "dark": ("#1b2026", "#454f5a"),
    "yours": ("#0072b2", "#cde6f7"),
    "better": ("#00805e", "#c9efe0"),
    "bad": ("#c94300", "#fbd5c0"),
    "mark": ("#a87300", "#fdeba6"),
    "purple": ("#a34d82", "#ebcfe2"),
    "brown": ("#7a5230", "#dfc3a2"),
    "teal": ("#14808c", "#b5e6ea"),
}
PAPER = COLOURS["plain"][1]
# What a page puts in their place in dark mode. It finds them by value, so no two above are equal.
DARK_COLOURS: dict[Colour, tuple[str, str]] = {
    "plain": ("#f0f3f6", "#2a313a"),
    "faint": ("#a0aab5", "#353d47"),
    "dark": ("#ffffff", "#000000"),
    "yours": ("#9ad5ff", "#134f80"),
    "better": ("#7fe8bd", "#0d5a40"),
    "bad": ("#ffa463", "#7d2c00"),
    "mark": ("#ffe873", "#705f00"),
    "purple": ("#f5b8e0", "#6e3069"),
    "brown": ("#d3bba1", "#59412b"),
    "teal": ("#86e6ef", "#0b5861"),
}
LEAST_TEXT = 11  # pixels


class Layer:
    """Shapes, drawn in order. x runs to the right and y downwards, in pixels."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._smallest_text = math.inf

    def circle(
        self, at: Point, radius: float, colour: Colour = "plain", width: float = 1.5
    ) -> None:
        """A filled circle."""
        place = f'cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:.1f}"'
        self._shapes.append(f"<circle {place} {_paint(colour, width)}/>")

    def box(self, corner: Point, size: Point, colour: Colour = "plain", width: float = 1) -> None:
        """A filled rectangle, from its top left corner."""
        place = f'x="{corner[0]:.1f}" y="{corner[1]:.1f}" width="{size[0]:.1f}"'
        self._shapes.append(f'<rect {place} height="{size[1]:.1f}" {_paint(colour, width)}/>')

    def polygon(self, points: Sequence[Point], colour: Colour = "plain", width: float = 1) -> None:
        """A filled polygon."""
        self._shapes.append(f'<polygon points="{_points(points)}" {_paint(colour, width)}/>')

    def line(
        self,
        points: Sequence[Point],
        colour: Colour = "plain",
        width: float = 1.5,
        *,
        dashed: bool = False,
        arrow: bool = False,
    ) -> None:
        """A line through the points, with an arrow's head at the last if asked."""
        ink, dashes = COLOURS[colour][0], ' stroke-dasharray="5 5"' if dashed else ""
        self._shapes.append(
            f'<polyline points="{_points(points)}" fill="none" stroke="{ink}" '
            f'stroke-width="{width:g}" stroke-linejoin="round"{dashes}/>'
        )
        if arrow:
            (x0, y0), (x, y) = points[-2:]
            angle, size = math.atan2(y - y0, x - x0), 7 + 1.5 * width
            barbs = [
                (x - size * math.cos(angle + turn), y - size * math.sin(angle + turn))
                for turn in (-0.4, 0.4)
            ]
            self._shapes.append(f'<polygon points="{_points([(x, y), *barbs])}" fill="{ink}"/>')

    def text(
        self,
        at: Point,
        text: object,
        colour: Colour = "plain",
        size: float = 13,
        *,
        anchor: Literal["start", "middle", "end"] = "middle",
        bold: bool = False,
        halo: bool = False,
    ) -> None:
        """One line of text, centred on `at` vertically. A halo keeps it legible over lines.

        It is never drawn smaller than 11 pixels.
        """
        size = max(size, LEAST_TEXT)
        self._smallest_text = min(self._smallest_text, size)
        style = ' font-weight="bold"' if bold else ""
        style += f' stroke="{PAPER}" stroke-width="4" paint-order="stroke"' if halo else ""
        self._shapes.append(
            f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" dy=".35em" font-size="{size:g}" '
            f'text-anchor="{anchor}" fill="{COLOURS[colour][0]}"{style}>'
            f"{escape(printable(str(text)))}</text>"
        )

    def image(self, corner: Point, size: Point, rows: Pixels) -> None:
        """Rows of (red, green, blue), each from 0 to 1. They keep their colours in dark mode."""
        place = f'x="{corner[0]:.1f}" y="{corner[1]:.1f}" width="{size[0]:.1f}"'
        self._shapes.append(f'<image {place} height="{size[1]:.1f}" href="{data_address(rows)}"/>')

    def markup(self) -> str:
        """The shapes as SVG elements."""
        return "".join(self._shapes)


@dataclass
class Picture:
    """A drawing. With steps it is a replay: one step at a time lies between `base` and `top`."""

    title: str
    width: float
    height: float
    caption: str = ""
    base: Layer = field(default_factory=Layer)
    top: Layer = field(default_factory=Layer)
    steps: list[tuple[str, Layer]] = field(default_factory=list)

    def step(self, caption: str) -> Layer:
        """Add a step to the replay, and return the layer to draw it on."""
        self.steps.append((caption, Layer()))
        return self.steps[-1][1]

    def least_width(self) -> int:
        """How narrow it can be shown before its smallest text is too small."""
        layers = (self.base, self.top, *(layer for _, layer in self.steps))
        smallest = min(layer._smallest_text for layer in layers)
        return math.ceil(round(self.width) * LEAST_TEXT / smallest)

    def svg(self) -> str:
        """The picture in light colours, with its last step showing and the others hidden."""
        size = f'width="{self.width:.0f}" height="{self.height:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width:.0f} '
            f'{self.height:.0f}" {size} font-family="system-ui, sans-serif" role="img" '
            f'aria-label="{escape(printable(self.title))}"><rect {size} fill="{PAPER}"/>'
            f"{self.base.markup()}{self._steps_markup()}{self.top.markup()}</svg>"
        )

    def _steps_markup(self) -> str:
        """A shape is written once for a run of steps, in a group whose classes name the run."""
        shapes = lifetimes(layer._shapes for _, layer in self.steps)
        groups = []
        for (first, last), run in itertools.groupby(shapes, lambda each: (each.first, each.last)):
            hidden = ' display="none"' if last < len(self.steps) else ""
            markup = "".join(each.item for each in run)
            groups.append(f'<g class="from-{first} to-{last}"{hidden}>{markup}</g>')
        return "".join(groups)


def _paint(colour: Colour, width: float) -> str:
    ink, fill = COLOURS[colour]
    return f'fill="{fill}" stroke="{ink}" stroke-width="{width:g}"'


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
