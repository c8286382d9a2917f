"""A small map round an oval, with the lowest junction at the bottom."""

import itertools
import math
from collections.abc import Mapping, Sequence

from road_maps import Arc, Junction

from contraction_hierarchies_checks.scenes import Scene
from searchkit.answers import show
from searchkit.pictures import Colour, Layer, Picture, Point

WIDTH, HEIGHT, RADIUS, MOST = 350, 350, 16, 12


def words(route: Sequence[Junction]) -> str:
    names = [each if isinstance(each, str) and each else show(each) for each in route]
    return " -> ".join(names if len(names) < 14 else [*names[:6], "...", *names[-6:]])


def places(scene: Scene) -> dict[Junction, Point]:
    """They go up by turns on the left and on the right, so no road runs through one."""
    size = len(scene.junctions)
    turns = ((-1) ** n * math.pi * (n + 0.5) / size for n in range(size))
    points = ((WIDTH / 2 + 150 * math.sin(t), HEIGHT / 2 + 150 * math.cos(t)) for t in turns)
    return dict(zip(scene.junctions, points))


def draw_road(
    layer: Layer,
    at: Mapping[Junction, Point],
    arc: Arc,
    colour: Colour = "faint",
    dashed: bool = False,
) -> None:
    """A little to one side, which leaves room for the road back."""
    (x0, y0), (x1, y1) = at[arc[0]], at[arc[1]]
    if not (length := math.dist((x0, y0), (x1, y1))):
        return
    dx, dy = (x1 - x0) / length, (y1 - y0) / length

    def point(along: float, aside: float) -> Point:
        return x0 + dx * along + dy * aside, y0 + dy * along - dx * aside

    ends = [point(RADIUS + 2, 5), point(length - RADIUS - 2, 5)]
    layer.line(ends, colour, 1.2 if colour == "faint" else 2.4, dashed=dashed, arrow=True)
    ink = "plain" if colour == "faint" else colour
    layer.text(point(0.42 * length, 13), f"{arc[2]:.12g}", ink, 12, halo=True)


def draw_junctions(
    layer: Layer, at: Mapping[Junction, Point], colours: Mapping[Junction, Colour]
) -> None:
    for junction, point in at.items():
        layer.circle(point, RADIUS, colours.get(junction, "plain"))
        layer.text(point, words([junction]).replace(" ", ""), size=12)


def draw(
    scene: Scene,
    caption: str = "",
    yours: Sequence[Junction] = (),
    better: Sequence[Junction] = (),
    added: Sequence[Arc] = (),
    ranked: bool = False,
) -> Picture | None:
    """`yours` and `better` are routes, and `added` are shortcuts."""
    if len(scene.junctions) > MOST:
        return None
    caption += " Higher junctions are nearer the top." * ranked
    picture = Picture("The hierarchy" if ranked else "The map", WIDTH, HEIGHT, caption.strip())
    at = places(scene)
    colours: dict[object, Colour] = dict.fromkeys(itertools.pairwise(yours), "yours")
    colours |= dict.fromkeys(itertools.pairwise(better), "better")
    dashed = {arc[:2] for arc in added}
    for arc in [*(arc for arc in scene.arcs if arc[:2] not in dashed), *added]:
        usual: Colour = "yours" if arc[:2] in dashed else "faint"
        draw_road(picture.base, at, arc, colours.get(arc[:2], usual), arc[:2] in dashed)
    draw_junctions(picture.top, at, dict.fromkeys(scene.ends, "mark"))
    return picture


def draw_map(scene: Scene) -> Picture | None:
    return draw(scene, "The junctions that the call names are yellow." * bool(scene.ends))


def draw_hierarchy(scene: Scene) -> Picture | None:
    return draw(scene, "The start and the goal are yellow." * bool(scene.ends), ranked=True)


def replay(scene: Scene, calls: Sequence[tuple[str, Junction]], ranked: bool) -> Picture | None:
    """`calls` has (method, junction) for each expansion."""
    if not (picture := draw(scene._replace(ends=()), ranked=ranked)):
        return None
    picture.title, at, colours = "Your search", places(scene), dict[Junction, Colour]()
    picture.caption += " Blue is expanded forwards, purple backwards, and teal both ways."
    picture.top = Layer()
    for method, junction in calls[:60]:
        colour: Colour = "yours" if method in ("successors", "up_from") else "purple"
        colours[junction] = colour if colours.get(junction, colour) == colour else "teal"
        layer = picture.step(f"{method}({show(junction)})")
        draw_junctions(layer, at, {**colours, junction: "mark"})
    picture.caption += " The newest expansion is yellow."
    return picture if calls else draw(scene, ranked=ranked)
