"""Pictures of tours."""

from collections.abc import Sequence

from tsp_maps import Country, Tour

from genetic_tsp_checks.optimum import Points
from searchkit.pictures import Colour, Layer, Picture, Point

SIDE, MARGIN, HEADING = 300, 22, 26
PANEL = SIDE + 2 * MARGIN
MOST_STEPS = 30


def side_by_side(title: str, points: Points, tours: Sequence[tuple[str, Tour, Colour]]) -> Picture:
    """Several named tours of one map."""
    picture = Picture(title, PANEL * len(tours), PANEL + HEADING)
    for panel, (name, tour, colour) in enumerate(tours):
        heading = f"{name}: {Country(points).length(tour):,}"
        picture.base.text(((panel + 0.5) * PANEL, 16), heading, colour, 14, bold=True)
        places = _places(points, panel * PANEL, HEADING)
        picture.base.line([places[city] for city in (*tour, tour[0])], colour, 2)
        _draw_cities(picture.top, places)
    return picture


def progress(title: str, points: Points, records: Sequence[tuple[int, int, Tour]]) -> Picture:
    """A replay of the tours that broke the record, given as (call, length, tour)."""
    picture = Picture(title, PANEL, PANEL, "Each step is the shortest tour measured so far.")
    places = _places(points, 0, 0)
    for call, length, tour in records[:: -(len(records) // MOST_STEPS + 1)][::-1]:
        layer = picture.step(f"Length {length:,}, found at call {call:,}.")
        layer.line([places[city] for city in (*tour, tour[0])], "yours", 2)
    _draw_cities(picture.top, places)
    return picture


def _places(points: Points, left: float, top: float) -> list[Point]:
    west, south = map(min, zip(*points))
    scale = SIDE / max(max(x - west, y - south) for x, y in points)
    return [
        (left + MARGIN + (x - west) * scale, top + MARGIN + SIDE - (y - south) * scale)
        for x, y in points
    ]


def _draw_cities(layer: Layer, places: Sequence[Point]) -> None:
    for city, place in enumerate(places):
        layer.circle(place, 8, width=1)
        layer.text(place, city, size=9)
