"""A map and a hierarchy that note every expansion."""

from road_maps import Hierarchy, Junction, Links, RoadMap

from contraction_hierarchies_checks.scenes import Scene
from searchkit.answers import is_hashable, show
from searchkit.arguments import Given, Hosted
from searchkit.failure import fail


def given_map(scene: Scene) -> Given:
    return Given(RoadMap, list(scene.junctions), list(scene.arcs))


def _links(scene: Scene) -> Links:
    return {pair: (cost, None) for pair, cost in scene.costs.items()}


def given_hierarchy(scene: Scene) -> Given:
    return Given(Hierarchy, list(scene.junctions), _links(scene))


class Watched(Hosted):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene, self._known = scene, set(scene.junctions)
        self.calls: list[tuple[str, Junction]] = []

    def _note(self, method: str, junction: Junction) -> None:
        if not is_hashable(junction) or junction not in self._known:
            fail(f"Your code called {method}({show(junction)}), but that is no junction.")
        self.calls.append((method, junction))
        if len(self.calls) > (most := 100 + 4 * len(self._known)):
            fail(f"It was stopped after {most} expansions, among {len(self._known)} junctions.")


class WatchedMap(Watched):
    kind, methods = "RoadMap", ("successors", "predecessors")

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._roads = RoadMap(scene.junctions, scene.arcs)

    def source(self) -> Given:
        return given_map(self.scene)

    def attributes(self) -> dict[str, object]:
        return {"junctions": list(self.scene.junctions)}

    def successors(self, junction: Junction) -> list[tuple[Junction, float]]:
        self._note("successors", junction)
        return self._roads.successors(junction)

    def predecessors(self, junction: Junction) -> list[tuple[Junction, float]]:
        self._note("predecessors", junction)
        return self._roads.predecessors(junction)


class WatchedHierarchy(Watched):
    kind, methods = "Hierarchy", ("up_from", "up_to")

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.hierarchy = Hierarchy(scene.junctions, _links(scene))

    def source(self) -> Given:
        return given_hierarchy(self.scene)

    def up_from(self, junction: Junction) -> list[tuple[Junction, float]]:
        self._note("up_from", junction)
        return self.hierarchy.up_from(junction)

    def up_to(self, junction: Junction) -> list[tuple[Junction, float]]:
        self._note("up_to", junction)
        return self.hierarchy.up_to(junction)
