"""A map and a hierarchy that note every expansion."""

from road_maps import Hierarchy, RoadMap

from searchkit.answers import is_hashable, show
from searchkit.arguments import Given, Hosted
from searchkit.failure import fail


def given_map(scene):
    return Given(RoadMap, list(scene.junctions), list(scene.arcs))


def given_hierarchy(scene):
    links = {pair: (cost, None) for pair, cost in scene.costs.items()}
    return Given(Hierarchy, list(scene.junctions), links)


class Watched(Hosted):
    def __init__(self, scene):
        super().__init__()
        self.scene, self.calls, self._known = scene, [], set(scene.junctions)

    def _note(self, method, junction):
        if not is_hashable(junction) or junction not in self._known:
            fail(f"Your code called {method}({show(junction)}), but that is no junction.")
        self.calls.append((method, junction))
        if len(self.calls) > (most := 100 + 4 * len(self._known)):
            fail(f"It was stopped after {most} expansions, among {len(self._known)} junctions.")


class WatchedMap(Watched):
    kind, methods = "RoadMap", ("successors", "predecessors")

    def __init__(self, scene):
        super().__init__(scene)
        self._roads = RoadMap(scene.junctions, scene.arcs)

    def source(self):
        return given_map(self.scene)

    def attributes(self):
        return {"junctions": list(self.scene.junctions)}

    def successors(self, junction):
        self._note("successors", junction)
        return self._roads.successors(junction)

    def predecessors(self, junction):
        self._note("predecessors", junction)
        return self._roads.predecessors(junction)


class WatchedHierarchy(Watched):
    kind, methods = "Hierarchy", ("up_from", "up_to")

    def __init__(self, scene):
        super().__init__(scene)
        self.hierarchy = Hierarchy(*given_hierarchy(scene).args)

    def source(self):
        return given_hierarchy(self.scene)

    def up_from(self, junction):
        self._note("up_from", junction)
        return self.hierarchy.up_from(junction)

    def up_to(self, junction):
        self._note("up_to", junction)
        return self.hierarchy.up_to(junction)
