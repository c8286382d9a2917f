"""Road maps for `safe_scale`, and the promise about them."""

import itertools
import math
import string
from collections.abc import Iterator
from random import Random

from hypothesis import strategies as st

from searchkit.answers import as_number
from searchkit.checks import seeded
from searchkit.failure import fail
from searchkit.solution import Solution

Roads = dict[str, dict[str, float]]
RoadMap = tuple[Roads, dict[str, int]]


def road_maps(largest: int) -> st.SearchStrategy[RoadMap]:
    """Connected maps, in which some cities share a longitude and some lie west of Greenwich."""
    return seeded(_road_map, size=st.integers(2, largest), spread=st.sampled_from([40, 3, 900]))


def _road_map(rng: Random, size: int, spread: int) -> RoadMap:
    cities = rng.sample(string.ascii_uppercase, size)
    longitudes = rng.sample(range(-spread, spread), 2)
    longitudes += [rng.randint(-spread, spread) for _ in cities[2:]]
    pairs = [(city, rng.choice(cities[:i])) for i, city in enumerate(cities) if i]
    pairs += [(a, b) for a, b in itertools.combinations(cities, 2) if rng.random() < 1.5 / size]
    roads: Roads = {city: {} for city in sorted(cities)}
    for a, b in pairs:
        roads[a][b] = roads[b][a] = rng.choice([rng.randint(1, 600), rng.randint(1, 2400) / 4])
    return roads, dict(zip(cities, longitudes))


def drives(roads: Roads) -> dict[tuple[str, str], float]:
    """The shortest drive between every two cities, by Floyd and Warshall's method."""
    km = {(a, b): 0 if a == b else roads[a].get(b, math.inf) for a in roads for b in roads}
    for via, a, b in itertools.product(roads, repeat=3):
        if km[a, via] + km[via, b] < km[a, b]:
            km[a, b] = km[a, via] + km[via, b]
    return km


def smaller_maps(road_map: RoadMap) -> Iterator[RoadMap]:
    """The map without one city, where it stays connected and keeps two longitudes."""
    roads, longitude = road_map
    for gone in roads:
        rest = {a: {b: km for b, km in roads[a].items() if b != gone} for a in roads if a != gone}
        if len({longitude[a] for a in rest}) > 1 and math.inf not in drives(rest).values():
            yield rest, {city: longitude[city] for city in rest}


def expect_largest_safe_scale(solution: Solution, road_map: RoadMap) -> None:
    """No pair of cities is overestimated, and some pair would be by any larger scale."""
    roads, longitude = road_map
    k = as_number(solution.call("safe_scale", roads=roads, longitude=longitude))
    tight = False
    for (a, b), km in drives(roads).items():
        apart = abs(longitude[a] - longitude[b])
        if k * apart > km * (1 + 1e-9):
            fail(
                f"It returned {k:.10g}, which is not admissible: from {a} to {b} the estimate is "
                f"{k:.10g} * {apart} = {k * apart:.10g}, but the drive is only {km:g} km."
            )
        tight |= apart > 0 and k * apart >= km * (1 - 1e-9)
    if not tight:
        fail(
            f"It returned {k:.10g}, but a larger scale would still overestimate no drive.",
            misconception="The scale is rounded down." if k > 0 and k == int(k) else "",
        )
