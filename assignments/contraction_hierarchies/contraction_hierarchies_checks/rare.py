"""The corners of a scene."""

from dataclasses import replace

from contraction_hierarchies_checks.heights import is_true
from contraction_hierarchies_checks.queries import best_route
from contraction_hierarchies_checks.scenes import Scene, is_extreme, letters, ordinary
from searchkit.causes import Corner


def _with_tolls(scene: Scene) -> Scene:
    least = min(filter(None, scene.costs.values()), default=1)
    return scene.repriced(lambda cost: cost or least)


def _is_dead_end(scene: Scene) -> bool:
    return not all(any(arc[side] == scene.ends[0] for arc in scene.arcs) for side in (0, 1))


def _for_a_hierarchy(corner: Corner) -> Corner:
    return replace(corner, eased=lambda scene: next(filter(is_true, [corner.eased(scene)]), None))


OF_MAPS = [
    Corner(
        'a junction is falsy, like 0 or ""',
        lambda scene: not all(scene.junctions),
        lambda scene: scene.renamed(letters(len(scene.junctions))),
        "A falsy junction is taken for None.",
    ),
    Corner("costs are huge, tiny or nearly equal", is_extreme, ordinary),
    Corner("a cost is 0", lambda scene: 0 in (scene.limit, *scene.costs.values()), _with_tolls),
]
OF_CROSSROADS = [Corner("the junction has no road in, or none out", _is_dead_end), *OF_MAPS]
OF_ORDERS = [
    Corner("there is only one junction", lambda scene: len(scene.junctions) == 1),
    *OF_MAPS,
]
OF_TRIPS = [
    Corner("the start is the goal", lambda scene: scene.ends[0] == scene.ends[1]),
    Corner("there is no route", lambda scene: best_route(scene)[0] is None),
    *map(_for_a_hierarchy, OF_MAPS),
]
