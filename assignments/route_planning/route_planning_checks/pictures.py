"""Searches drawn on a road network."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from road_networks import Network

from searchkit.pictures import Colour, Layer, Picture, Point

SIDE, GAP, HEADING = 410, 24, 34


@dataclass(frozen=True)
class Sweep:
    """What one search covered."""

    heading: str
    forward: Sequence[int]
    backward: Sequence[int]
    route: Sequence[int]


def on_the_map(title: str, network: Network, sweeps: Sequence[Sweep]) -> Picture:
    """The network once for each search, two to a row."""
    across = min(2, len(sweeps))
    width, height = SIDE + GAP, SIDE + HEADING + GAP / 2
    caption = "Blue junctions were expanded from the start, and orange ones from the goal."
    picture = Picture(title, width * across, height * math.ceil(len(sweeps) / across), caption)
    for index, sweep in enumerate(sweeps):
        left, top = index % across * width + GAP / 2, index // across * height + HEADING
        heading = f"{sweep.heading}: {len(sweep.forward) + len(sweep.backward):,} expansions"
        picture.base.text((left, top - 16), heading, size=14, anchor="start", bold=True)
        _draw(picture.base, _fitted(network, left, top), network, sweep)
    return picture


def _fitted(network: Network, left: float, top: float) -> list[Point]:
    latitudes, longitudes = zip(*network.places)
    north, west, squeeze = max(latitudes), min(longitudes), math.cos(math.radians(latitudes[0]))
    scale = SIDE / max(north - min(latitudes), (max(longitudes) - west) * squeeze)
    return [
        (left + (x - west) * squeeze * scale, top + (north - y) * scale) for y, x in network.places
    ]


def _draw(layer: Layer, at: list[Point], network: Network, sweep: Sweep) -> None:
    drawn = {(min(a, b), max(a, b)): kind for a, b, _, kind in network.roads}
    for (a, b), kind in drawn.items():
        layer.line([at[a], at[b]], "faint", 2 if kind == "motorway" else 0.6)
    radius = min(4.5, SIDE / math.sqrt(len(at)) / 3.6)
    sides: list[tuple[Sequence[int], Colour]] = [(sweep.forward, "yours"), (sweep.backward, "bad")]
    for junctions, colour in sides:
        for junction in junctions:
            layer.circle(at[junction], radius, colour, 1)
    layer.line([at[junction] for junction in sweep.route], "dark", 2.5)
    for junction, letter in zip([*sweep.route[:1], *sweep.route[-1:]], "SG"):
        layer.circle(at[junction], 9, "mark")
        layer.text(at[junction], letter, size=12, bold=True)
