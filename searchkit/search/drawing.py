"""A picture of a search on a small graph."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

from searchkit._base.graph import CORRIDOR, Graph
from searchkit.answers import frozen
from searchkit.pictures import Colour, Layer, Picture, Point
from searchkit.search.facts import facts_of

MOST_STATES = 30
RADIUS = 19
COLUMN, ROW, MARGIN = 124, 92, 50


def compare_paths(
    graph: Graph[Any],
    answer: Any,
    expanded: Sequence[Any],
    better: Sequence[Any] = (),
    culprits: Sequence[Any] = (),
) -> Picture | None:
    """The student's path with their expansions numbered, and beside it a better path, if any."""
    facts = facts_of(graph)
    if len(facts.states) > MOST_STATES:
        return None
    corridors = [(door, door + CORRIDOR, 1.0) for door in graph.endless]
    levels: dict[float, list[Any]] = {}
    for state in [*facts.states, *(end for _, end, _ in corridors)]:
        levels.setdefault(facts.steps_to(state), []).append(state)
    width = max(max(map(len, levels.values())) * COLUMN + MARGIN, 220)
    path = list(map(frozen, answer)) if isinstance(answer, list | tuple) else []
    panels: list[tuple[str, Sequence[Any], Colour]] = [("Your search", path, "yours")]
    if better:
        panels.append(("A path that keeps the promise", better, "better"))
    caption = "Your expansions are numbered #1, #2, ..."
    caption += " Goals have a double ring." if graph.goals else ""
    caption += " The state at fault is orange." if culprits else ""
    picture = Picture("The counterexample", width * len(panels), len(levels) * ROW + 25, caption)
    for index, (heading, shown, colour) in enumerate(panels):
        middle = (index + 0.5) * width
        places = {
            # Odd rows are shifted, so that a long arc does not run through a state.
            state: (middle + (i - (len(row) - 1) / 2) * COLUMN + steps % 2 * 14, 85 + steps * ROW)
            for steps, row in levels.items()
            for i, state in enumerate(row)
        }
        picture.base.text((middle, 16), heading, colour, 14, bold=True)
        arcs = [arc for arc in (*graph.arcs, *corridors) if arc[0] in places]
        _draw_arcs(picture, arcs, places, set(itertools.pairwise(shown)), colour)
        for state, place in places.items():
            at_fault = index == 0 and state in culprits
            fill: Colour = "bad" if at_fault else colour if state in shown else "plain"
            turns = [f"#{i}" for i, each in enumerate(expanded, 1) if each == state and not index]
            _draw_state(picture.top, graph, state, place, fill, turns)
    return picture


def _draw_arcs(
    picture: Picture,
    arcs: Sequence[tuple[Any, Any, float]],
    places: Mapping[Any, Point],
    taken: set[tuple[Any, Any]],
    colour: Colour,
) -> None:
    costs: dict[tuple[Any, Any], list[str]] = {}
    for state, child, cost in arcs:
        costs.setdefault((state, child), []).append(f"{cost:.12g}")
    for (state, child), labels in costs.items():
        (x0, y0), (x1, y1) = places[state], places[child]
        if state == child:
            turns = [math.pi * (0.25 + 1.5 * i / 12) for i in range(13)]
            curve = [(x0 - 26 + 12 * math.cos(t), y0 + 12 * math.sin(t)) for t in turns]
        else:
            far = abs(y1 - y0) > ROW or (y0 == y1 and abs(x1 - x0) > COLUMN)
            curve = _curve(
                (x0, y0), (x1, y1), 0.3 if far else 0.18 if (child, state) in costs else 0
            )
        on_path = (state, child) in taken
        picture.base.line(curve, colour if on_path else "faint", 3 if on_path else 1.3, arrow=True)
        x, y = curve[len(curve) // 2]
        text = " or ".join(labels)
        if y0 == y1 == y:  # a line along the text would strike it out
            y -= 9
        elif abs(x1 - x0) < RADIUS and (child, state) not in costs:
            x -= 7 + 3.5 * len(text)
        picture.top.text((x, y), text, size=12, halo=True)


def _curve(start: Point, end: Point, bend: float) -> list[Point]:
    """A bent line between two states, from rim to rim."""
    (x0, y0), (x1, y1) = start, end
    points = []
    for t in (i / 60 for i in range(61)):
        bulge = 2 * t * (1 - t) * bend
        points.append(
            (x0 + (x1 - x0) * t + (y1 - y0) * bulge, y0 + (y1 - y0) * t - (x1 - x0) * bulge)
        )
    outside = [p for p in points if min(math.dist(p, start), math.dist(p, end)) > RADIUS + 3]
    return [*outside[:-1:4], outside[-1]]


def _draw_state(
    layer: Layer, graph: Graph[Any], state: Any, place: Point, colour: Colour, turns: list[str]
) -> None:
    x, y = place
    if graph.is_goal(state):
        layer.circle(place, RADIUS + 4, colour)
    layer.circle(place, RADIUS, colour)
    name = state if isinstance(state, str) and state else repr(state).replace(" ", "")
    endless = bool(graph.endless) and state >= CORRIDOR
    layer.text(place, "..." if endless else name, size=13 if len(name) < 5 else 10, bold=True)
    if state == graph.start:
        layer.text((x, y - RADIUS - 14), "start", size=12)
    if turns:
        label = " ".join(turns[:3]) + (" ..." if len(turns) > 3 else "")
        layer.text((x + RADIUS + 5, y - 13), label, "yours", 12, anchor="start", halo=True)
    if graph.estimates:
        layer.text(
            (x + RADIUS + 6, y + 12),
            f"h={graph.h(state):.12g}",
            "purple",
            11,
            anchor="start",
            halo=True,
        )
