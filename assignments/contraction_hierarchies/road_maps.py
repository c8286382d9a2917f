"""Maps of one-way roads, a hierarchy that can only be climbed, and made-up countries."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any

Junction = Any  # it can be hashed and compared with `<`, and is never None
Arc = tuple[Junction, Junction, float]  # (from, to, cost)
Link = tuple[float, Junction | None]  # (cost, middle). A road has None for its middle.
Links = dict[tuple[Junction, Junction], Link]


class RoadMap:
    """Junctions, and the one-way roads between them. It cannot be changed.

    >>> roads = RoadMap("ABC", [("A", "B", 2), ("C", "B", 3)])
    >>> roads.successors("A"), roads.predecessors("B")
    ([('B', 2)], [('A', 2), ('C', 3)])
    """

    def __init__(self, junctions: Iterable[Hashable], arcs: Iterable[Arc]) -> None:
        self._out: dict[Junction, dict[Junction, float]] = {each: {} for each in junctions}
        self._in: dict[Junction, dict[Junction, float]] = {each: {} for each in self._out}
        for a, b, cost in arcs:
            self._out[a][b] = self._in[b][a] = cost

    @property
    def junctions(self) -> list[Junction]:
        """A fresh list of them all."""
        return list(self._out)

    def successors(self, junction: Junction) -> list[tuple[Junction, float]]:
        """A fresh list of (next junction, cost). Each call is one expansion."""
        return list(self._out[junction].items())

    def predecessors(self, junction: Junction) -> list[tuple[Junction, float]]:
        """A fresh list of (previous junction, cost). Each call is one expansion."""
        return list(self._in[junction].items())


class WorkingMap(RoadMap):
    """A map for you to contract.

    >>> roads = WorkingMap("ABC", [("A", "B", 2), ("B", "C", 3)])
    >>> roads.remove("B")
    >>> roads.put("A", "C", 5)
    >>> roads.junctions, roads.successors("A")
    (['A', 'C'], [('C', 5)])
    """

    def put(self, a: Junction, b: Junction, cost: float) -> None:
        """Add a road. It replaces any that led from a to b, even a cheaper one."""
        self._out[a][b] = self._in[b][a] = cost

    def remove(self, junction: Junction) -> None:
        """Take a junction away, with its roads."""
        for after in self._out.pop(junction):
            del self._in[after][junction]
        for before in self._in.pop(junction):
            del self._out[before][junction]


class Hierarchy:
    """The links of a contracted map, as a query sees them. `order` has the lowest junction first.

    >>> hierarchy = Hierarchy("ABC", {("A", "B"): (2, None), ("C", "A"): (3, None)})
    >>> hierarchy.up_from("A"), hierarchy.up_to("A"), hierarchy.up_from("C")
    ([('B', 2)], [('C', 3)], [])
    """

    def __init__(self, order: Sequence[Junction], links: Mapping[tuple[Any, Any], Link]) -> None:
        rank = {junction: place for place, junction in enumerate(order)}
        arcs = [(a, b, cost) for (a, b), (cost, _) in links.items()]
        self._rising = RoadMap(order, (arc for arc in arcs if rank[arc[0]] < rank[arc[1]]))
        self._falling = RoadMap(order, (arc for arc in arcs if rank[arc[0]] > rank[arc[1]]))

    def up_from(self, junction: Junction) -> list[tuple[Junction, float]]:
        """(higher junction, cost) for each link that leads from this junction to a higher one."""
        return self._rising.successors(junction)

    def up_to(self, junction: Junction) -> list[tuple[Junction, float]]:
        """(higher junction, cost) for each link that leads from a higher junction to this one."""
        return self._falling.predecessors(junction)


def country(side: int, seed: int = 0) -> list[Arc]:
    """The roads between `side * side` junctions, which are numbered row by row from 0.

    Costs are seconds. Every fourth line of the grid is a fast road, and the lanes between them are
    slow, sometimes one-way and sometimes missing. Every junction can reach every other.
    """
    rng, arcs = Random(seed), list[Arc]()
    for junction in range(side * side):
        row, column = divmod(junction, side)
        for step, line, along in ((1, row, column), (side, column, row)):
            if along == side - 1:
                continue
            pace = 1 if line % 12 == 6 else 2 if line % 4 == 2 else 5
            cost = pace * rng.randint(20, 60)
            both_ways = [(junction, junction + step, cost), (junction + step, junction, cost)]
            # The rows, and the first column, hold the country together.
            is_needed = step == 1 or column == 0 or pace < 5
            arcs += both_ways if is_needed else rng.sample(both_ways, rng.choice([0, 0, 1, 2]))
    return arcs
