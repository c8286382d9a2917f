"""Compares your searches on one trip."""

import argparse
import itertools
from collections.abc import Callable, Sequence

import france_routes as yours
from france_map import LONGITUDE, ROADS, trip
from france_routes_checks.pictures import replay

from searchkit import Graph
from searchkit.experiments import optional_part, run_experiment, show_pictures, show_table

TEXTBOOK_SCALE = 10


class Counted(Graph[str]):
    """A trip that notes each expansion."""

    def __init__(self, start: str, goal: str, scale: float = 0) -> None:
        super().__init__(**trip(start, goal, scale).fields())
        self.expanded: list[str] = []

    def successors(self, state: str) -> list[tuple[str, float]]:
        self.expanded.append(state)
        return super().successors(state)


def length(route: Sequence[str] | None) -> float:
    """A route's length in km."""
    return sum(ROADS[a][b] for a, b in itertools.pairwise(route or []))


def compare(start: str, goal: str, safe: float) -> None:
    """Run every search on one trip."""
    searches: list[tuple[str, float, Callable[[Counted], list[str] | None]]] = [
        ("depth_first", 0, lambda problem: yours.depth_first(problem)),
        ("breadth_first", 0, lambda problem: yours.breadth_first(problem)),
        ("iterative_deepening", 0, lambda problem: yours.iterative_deepening(problem)),
        ("uniform_cost", 0, lambda problem: yours.uniform_cost(problem)),
        ("greedy", safe, lambda problem: yours.greedy(problem, problem.h)),
        (f"a_star, scale {safe:.2f}", safe, lambda problem: yours.a_star(problem, problem.h)),
        ("a_star, scale 10", TEXTBOOK_SCALE, lambda problem: yours.a_star(problem, problem.h)),
    ]
    rows, pictures = [], []
    for name, scale, search in searches:
        with optional_part():
            problem = Counted(start, goal, scale)
            route = list(search(problem) or [])
            rows.append((name, len(problem.expanded), f"{length(route):g}", ", ".join(route[1:-1])))
            if name != "iterative_deepening":  # it keeps no frontier to draw
                pictures.append(replay(name, start, problem.expanded, route))
    show_table(f"From {start} to {goal}", ("search", "expansions", "km", "through"), rows)
    show_pictures("replay", *pictures)


def survey(safe: float) -> None:
    """Run A* on every trip, under several scales."""
    trips = list(itertools.permutations(ROADS, 2))
    best = {pair: length(yours.uniform_cost(trip(*pair))) for pair in trips}
    rows = []
    for scale in (0, safe, TEXTBOOK_SCALE, 20):
        problems = {pair: Counted(*pair, scale) for pair in trips}
        too_long = sum(length(yours.a_star(p, p.h)) > best[pair] for pair, p in problems.items())
        too_high = sum(p.h(pair[0]) > best[pair] + 1e-6 for pair, p in problems.items()) // 2
        expansions = sum(len(problem.expanded) for problem in problems.values()) / len(trips)
        rows.append((f"{scale:.2f}", too_high, too_long, expansions))
    header = ("scale", "pairs of cities overestimated", "routes too long", "mean expansions")
    show_table(f"\nA* on all {len(trips)} trips", header, rows)


def main() -> None:
    """Read the trip, and run both parts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", nargs="?", default="Rennes", type=str.title, choices=ROADS)
    parser.add_argument("goal", nargs="?", default="Avignon", type=str.title, choices=ROADS)
    arguments = parser.parse_args()
    safe = 0.0  # is always admissible
    with optional_part():
        safe = yours.safe_scale(ROADS, LONGITUDE)
    compare(arguments.start, arguments.goal, safe)
    with optional_part():
        survey(safe)


if __name__ == "__main__":
    run_experiment(main)
