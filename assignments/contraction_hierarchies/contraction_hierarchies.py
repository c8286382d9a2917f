"""Contraction hierarchies."""

from road_maps import Arc, Hierarchy, Junction, Links, RoadMap, WorkingMap


def witness_search(
    roads: RoadMap, source: Junction, avoid: Junction | None, limit: float
) -> dict[Junction, float]:
    """Return the cheapest cost of each junction within the limit, on ways that miss `avoid`."""
    raise NotImplementedError


def find_shortcuts(roads: RoadMap, junction: Junction) -> list[Arc]:
    """Return the (from, to, cost) that keep every distance once the junction is gone."""
    raise NotImplementedError


def contract(order: list[Junction], arcs: list[Arc]) -> Links:
    """Return the links that come of contracting the junctions in this order."""
    raise NotImplementedError


def build(junctions: list[Junction], arcs: list[Arc]) -> tuple[list[Junction], Links]:
    """Return a good order, and the links that come of it."""
    raise NotImplementedError


def query(hierarchy: Hierarchy, start: Junction, goal: Junction) -> list[Junction] | None:
    """Return a cheapest route along links, or None if there is none."""
    raise NotImplementedError


def unpack(links: Links, route: list[Junction]) -> list[Junction]:
    """Return the route with every shortcut replaced by the roads that it stands for."""
    raise NotImplementedError
