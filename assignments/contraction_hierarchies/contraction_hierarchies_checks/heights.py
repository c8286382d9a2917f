"""What a hierarchy's links cost on the way up and down, found by going through them in order."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from road_maps import Arc, Junction

from contraction_hierarchies_checks.scenes import Scene

Table = dict[Junction, tuple[float, Junction | None]]


def climbed(scene: Scene, source: Junction, backwards: bool = False) -> Table:
    """(cost, previous) for each junction that links lead up to."""
    arcs = [(b, a, cost) for a, b, cost in scene.arcs] if backwards else scene.arcs
    return _swept(source, _slopes(scene.rank, arcs)[0])


def up_and_down(scene: Scene, sources: Iterable[Junction]) -> Iterator[tuple[Junction, Table]]:
    """For each source, (cost, previous) of each junction on routes that climb and then descend."""
    rising, falling = _slopes(scene.rank, scene.arcs)
    return ((source, _swept(source, rising + falling)) for source in sources)


def way_to(table: Table, junction: Junction) -> list[Junction]:
    way = [junction]
    while (previous := table[way[-1]][1]) is not None:
        way.append(previous)
    return way[::-1]


def lost_route(
    hierarchy: Scene, roads: Sequence[Arc]
) -> tuple[list[Junction], float, float | None] | None:
    """A route, and its cost, that no way up and down the hierarchy matches. None if all is kept."""
    for _, table in up_and_down(hierarchy, hierarchy.junctions):
        for a, b, cost in roads:
            if a in table and table[a][0] + cost < table.get(b, (math.inf,))[0]:
                return [*way_to(table, a), b], table[a][0] + cost, table.get(b, (None,))[0]
    return None


def is_true(scene: Scene) -> bool:
    return lost_route(scene, scene.arcs) is None


def mean_reach(scene: Scene) -> float:
    """The junctions that a climb from both ends can reach, on average over all trips."""
    total, rank = 0, scene.rank
    for arcs in (scene.arcs, [(b, a, cost) for a, b, cost in scene.arcs]):
        above = {junction: {junction} for junction in scene.junctions}
        for low, high, _ in reversed(_slopes(rank, arcs)[0]):
            above[low] |= above[high]
        total += sum(map(len, above.values()))
    return total / len(scene.junctions)


def _slopes(rank: Mapping[Junction, int], arcs: Iterable[Arc]) -> tuple[list[Arc], list[Arc]]:
    ordered = sorted(arcs, key=lambda arc: rank[arc[0]])
    rising = [arc for arc in ordered if rank[arc[0]] < rank[arc[1]]]
    return rising, [arc for arc in reversed(ordered) if rank[arc[0]] > rank[arc[1]]]


def _swept(source: Junction, arcs: Iterable[Arc]) -> Table:
    table: Table = {source: (0, None)}
    for a, b, cost in arcs:
        if a in table and (b not in table or table[a][0] + cost < table[b][0]):
            table[b] = table[a][0] + cost, a
    return table
