"""A small map round an oval, with the lowest junction at the bottom."""

import itertools
import math

from searchkit.answers import show
from searchkit.pictures import Picture

WIDTH, HEIGHT, RADIUS, MOST = 350, 350, 16, 12


def words(route):
    names = [each if isinstance(each, str) and each else show(each) for each in route]
    return " -> ".join(names if len(names) < 14 else [*names[:6], "...", *names[-6:]])


def places(scene):
    """They go up by turns on the left and on the right, so no road runs through one."""
    size = len(scene.junctions)
    turns = ((-1) ** n * math.pi * (n + 0.5) / size for n in range(size))
    points = ((WIDTH / 2 + 150 * math.sin(t), HEIGHT / 2 + 150 * math.cos(t)) for t in turns)
    return dict(zip(scene.junctions, points))


def draw_road(layer, at, arc, colour="faint", dashed=False):
    """A little to one side, which leaves room for the road back."""
    (x0, y0), (x1, y1) = at[arc[0]], at[arc[1]]
    if not (length := math.dist((x0, y0), (x1, y1))):
        return
    dx, dy = (x1 - x0) / length, (y1 - y0) / length

    def point(along, aside):
        return x0 + dx * along + dy * aside, y0 + dy * along - dx * aside

    ends = [point(RADIUS + 2, 5), point(length - RADIUS - 2, 5)]
    layer.line(ends, colour, 1.2 if colour == "faint" else 2.4, dashed=dashed, arrow=True)
    ink = "plain" if colour == "faint" else colour
    layer.text(point(0.42 * length, 13), f"{arc[2]:.12g}", ink, 12, halo=True)


def draw_junctions(layer, at, colours):
    for junction, point in at.items():
        layer.circle(point, RADIUS, colours.get(junction, "plain"))
        layer.text(point, words([junction]).replace(" ", ""), size=12)


def draw(scene, caption="", yours=(), better=(), added=(), ranked=False):
    """`yours` and `better` are routes, and `added` are shortcuts."""
    if len(scene.junctions) > MOST:
        return None
    caption += " Higher junctions are nearer the top." * ranked
    picture = Picture("The hierarchy" if ranked else "The map", WIDTH, HEIGHT, caption.strip())
    at = places(scene)
    colours = dict.fromkeys(itertools.pairwise(yours), "yours")
    colours |= dict.fromkeys(itertools.pairwise(better), "better")
    dashed = {arc[:2] for arc in added}
    for arc in [*(arc for arc in scene.arcs if arc[:2] not in dashed), *added]:
        usual = "yours" if arc[:2] in dashed else "faint"
        draw_road(picture.base, at, arc, colours.get(arc[:2], usual), arc[:2] in dashed)
    draw_junctions(picture.top, at, dict.fromkeys(scene.ends, "mark"))
    return picture


def draw_map(scene):
    return draw(scene, "The junctions that the call names are yellow." * bool(scene.ends))


def draw_hierarchy(scene):
    return draw(scene, "The start and the goal are yellow." * bool(scene.ends), ranked=True)


def replay(scene, calls, ranked):
    """`calls` has (method, junction) for each expansion."""
    if not (picture := draw(scene._replace(ends=()), ranked=ranked)):
        return None
    picture.title, at, colours = "Your search", places(scene), {}
    picture.caption += " Blue is expanded forwards, purple backwards, and teal both ways."
    picture.top = type(picture.top)()
    for method, junction in calls[:60]:
        colour = "yours" if method in ("successors", "up_from") else "purple"
        colours[junction] = colour if colours.get(junction, colour) == colour else "teal"
        layer = picture.step(f"{method}({show(junction)})")
        draw_junctions(layer, at, colours | {junction: "mark"})
    picture.caption += " The newest expansion is yellow."
    return picture if calls else draw(scene, ranked=ranked)
