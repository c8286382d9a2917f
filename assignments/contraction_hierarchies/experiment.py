"""Compares orders of contraction, and sets your hierarchy beside Dijkstra and landmarks."""

import argparse
import math
from collections.abc import Callable
from random import Random
from statistics import fmean
from unittest.mock import patch

import contraction_hierarchies as yours
from road_maps import Arc, Hierarchy, Links, RoadMap, country

from searchkit.experiments import run_experiment, show_pictures, show_table
from searchkit.pictures import Picture

SMALL, LARGE, TRIPS = 14, 40, 30
Search = Callable[[int, int], list[int]]  # the junctions that a trip expands


class Noting(Hierarchy):
    """A hierarchy that notes its expansions."""

    def __init__(self, order: list[int], links: Links) -> None:
        super().__init__(order, links)
        self.expanded: list[int] = []

    def up_from(self, junction: int) -> list[tuple[int, float]]:
        """As in `Hierarchy`."""
        self.expanded.append(junction)
        return super().up_from(junction)

    def up_to(self, junction: int) -> list[tuple[int, float]]:
        """As in `Hierarchy`."""
        self.expanded.append(junction)
        return super().up_to(junction)

    def search(self, start: int, goal: int) -> list[int]:
        """What your query expands."""
        self.expanded = []
        yours.query(self, start, goal)
        return self.expanded


def costs_from(source: int, size: int, arcs: list[Arc]) -> dict[int, float]:
    """With nothing to avoid and no limit, a witness search is Dijkstra's algorithm."""
    return dict(yours.witness_search(RoadMap(range(size), arcs), source, None, math.inf))


def guided(size: int, arcs: list[Arc], landmarks: list[int]) -> Search:
    """A* expands the junctions whose cost and estimate add up to less than the goal's cost."""
    back = [(b, a, cost) for a, b, cost in arcs]
    tables = [(costs_from(mark, size, arcs), costs_from(mark, size, back)) for mark in landmarks]

    def search(start: int, goal: int) -> list[int]:
        def estimate(at: int) -> float:
            bounds = (max(out[goal] - out[at], to[at] - to[goal]) for out, to in tables)
            return max([0, *bounds])

        costs = costs_from(start, size, arcs)
        # It also expands the route itself, on which the sum may equal the goal's cost.
        left = costs_from(goal, size, back)
        route = {at for at in costs if costs[at] + left[at] == costs[goal]}
        return [at for at in costs if at in route or costs[at] + estimate(at) < costs[goal]]

    return search


def mean_size(search: Search, size: int, seed: int) -> float:
    """The mean expansions on trips between junctions that are drawn by lot."""
    rng = Random(seed)
    return fmean(len(search(*rng.sample(range(size), 2))) for _ in range(TRIPS))


def compare_orders(seed: int) -> list[tuple[str, int, float]]:
    """The shortcuts, and the expansions of a query, for each order."""
    arcs, junctions = country(SMALL, seed), list(range(SMALL**2))
    order, links = yours.build(junctions, arcs)
    others = {
        "row by row": junctions,
        "by chance": Random(seed).sample(junctions, len(junctions)),
        "yours, backwards": list(order)[::-1],
    }
    made = {"yours": (order, links)} | {n: (o, yours.contract(o, arcs)) for n, o in others.items()}
    return [
        (
            name,
            sum(middle is not None for _, middle in links.values()),
            mean_size(Noting(order, links).search, len(junctions), seed),
        )
        for name, (order, links) in made.items()
    ]


def prepare_methods(seed: int) -> dict[str, tuple[int, Search]]:
    """For each method, the expansions that it takes beforehand, and its search."""
    arcs, size = country(LARGE, seed), LARGE**2
    rim = [0, LARGE // 2, LARGE - 1]
    landmarks = [row * LARGE + column for row in rim for column in rim]
    del landmarks[4]
    successors, expansions = RoadMap.successors, 0

    def counted(roads: RoadMap, junction: int) -> list[tuple[int, float]]:
        nonlocal expansions
        expansions += 1
        return successors(roads, junction)

    with patch.object(RoadMap, "successors", counted):
        order, links = yours.build(list(range(size)), arcs)
    return {
        "Dijkstra": (0, guided(size, arcs, [])),
        "8 landmarks": (2 * len(landmarks) * size, guided(size, arcs, landmarks)),
        "your hierarchy": (expansions, Noting(order, links).search),
    }


def draw(name: str, search: Search) -> Picture:
    """The junctions that one trip expands."""
    ends = (7 * LARGE + 8, 31 * LARGE + 29)
    expanded, side = search(*ends), 8 * LARGE + 8
    picture = Picture(name, side, side, f"{len(expanded):,} expansions. The ends are yellow.")
    for line in range(2, LARGE, 4):
        at, width = 8 + 8 * line, 3 if line % 12 == 6 else 1
        picture.base.line([(8, at), (side - 8, at)], "faint", width)
        picture.base.line([(at, 8), (at, side - 8)], "faint", width)
    for junction in set(expanded):
        picture.base.circle((8 + junction % LARGE * 8, 8 + junction // LARGE * 8), 2.5, "yours")
    for end in ends:
        picture.top.circle((8 + end % LARGE * 8, 8 + end // LARGE * 8), 5, "mark")
    return picture


def main() -> None:
    """Show both comparisons."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="picks the countries and the trips")
    seed = parser.parse_args().seed
    title = f"Four orders, on {SMALL**2} junctions and {len(country(SMALL, seed))} roads"
    show_table(title, ("order", "shortcuts", "expansions of a query"), compare_orders(seed))
    methods = prepare_methods(seed)
    rows = [
        (n, f"{work:,}", mean_size(each, LARGE**2, seed)) for n, (work, each) in methods.items()
    ]
    show_table(f"Expansions on {LARGE**2:,} junctions", ("method", "beforehand", "a query"), rows)
    print("Work beforehand counts calls of successors on a RoadMap or a WorkingMap.")
    show_pictures("searches", *(draw(name, search) for name, (_, search) in methods.items()))


if __name__ == "__main__":
    run_experiment(main)
