"""Places a known distance apart, and small trips on which searches from both ends go wrong."""

import cmath
import math
import string
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from hypothesis import strategies as st
from road_networks import EARTH_RADIUS, Place, Trip

from searchkit import Graph
from searchkit.checks import seeded
from searchkit.search import Arc, costs_to_goal, graphs

Flight = tuple[Place, Place, float]  # two places, and the kilometres between them
DEGREE = math.radians(EARTH_RADIUS)


def flights() -> st.SearchStrategy[Flight]:
    """The distance is chosen first, and the second place is wherever a flight that long lands."""

    def fly(rng: Random, longest: int) -> Flight:
        origin = (rng.randint(-80, 80), rng.randint(-179, 179))
        km, heading = rng.randint(1, 100) * longest / 100, rng.uniform(0, math.tau)
        angle, tilt = km / EARTH_RADIUS, math.radians(origin[0])
        east = math.sin(angle) * math.sin(heading)
        up = complex(math.cos(angle), math.sin(angle) * math.cos(heading)) * cmath.rect(1, tilt)
        latitude = math.degrees(math.atan2(up.imag, math.hypot(up.real, east)))
        longitude = (origin[1] + math.degrees(math.atan2(east, up.real)) + 180) % 360 - 180
        return origin, (round(latitude, 7), round(longitude, 7)), km

    return seeded(fly, longest=st.sampled_from([300, 5, 19_000]))


def trips(sizes: tuple[int, int], *, informed: bool) -> st.SearchStrategy[Trip[Any]]:
    """Trips with every awkward feature. An informed one has two consistent estimates."""

    def build(rng: Random, graph: Graph[Any]) -> Trip[Any]:
        states = list(dict.fromkeys(state for arc in graph.arcs for state in arc[:2]))
        start, goal, arcs = graph.start, graph.goals[0], list(graph.arcs)
        if goal in states and rng.random() < 0.5:  # so that the awkward end is sometimes the goal
            start, goal, arcs = goal, start, [(b, a, cost) for a, b, cost in arcs]
        if not informed:
            return Trip(start, goal, arcs)
        backwards = [(b, a, cost) for a, b, cost in arcs]
        ahead, behind = _relaxed(rng, goal, arcs, states), _relaxed(rng, start, backwards, states)
        return Trip(start, goal, arcs, ahead, behind)

    return seeded(build, graph=graphs(sizes))


def _relaxed(rng: Random, end: Any, arcs: Sequence[Arc], states: list[Any]) -> dict[Any, float]:
    """Exact costs to one end over cheaper arcs, which makes them consistent."""
    shares = rng.choice([(1,), (1, 1, 0.5), (0.75,), (1, 1, 1, 0)])
    exact = costs_to_goal([end], [(a, b, cost * rng.choice(shares)) for a, b, cost in arcs])
    return {state: h for state in states if (h := exact.get(state, max(exact.values())))}


def smaller_trips(trip: Trip[Any]) -> Iterator[Trip[Any]]:
    """The trip with a state, an arc or an estimate less, or with plainer names."""
    ends, arcs, ahead, behind = (trip.start, trip.goal), trip.arcs, trip.estimates, trip.behind
    states = list(dict.fromkeys([trip.start, *(state for arc in arcs for state in arc[:2])]))

    def renamed(kept: Sequence[Arc], name: Mapping[Any, Any]) -> Trip[Any]:
        used = {*ends, *(state for arc in kept for state in arc[:2])}
        tables = ({name[s]: h for s, h in table.items() if s in used} for table in (ahead, behind))
        named = [(name[a], name[b], cost) for a, b, cost in kept]
        return Trip(name[trip.start], name[trip.goal], named, next(tables), next(tables))

    same = {state: state for state in (*ends, *states)}
    for state in states:
        if state not in ends:
            yield renamed([arc for arc in arcs if state not in arc[:2]], same)
    for position in range(len(arcs)):
        yield renamed(arcs[:position] + arcs[position + 1 :], same)
    if ahead:
        yield Trip(*ends, arcs, {}, behind)
    if behind:
        yield Trip(*ends, arcs, ahead, {})
    if len(same) <= 24 and not all(isinstance(state, str) and state.isupper() for state in same):
        letters = iter(string.ascii_uppercase.replace("S", "").replace("G", ""))
        name = {state: next(letters) for state in same if state not in ends}
        yield renamed(arcs, name | {trip.goal: "G", trip.start: "S"})


def route(states: str, *costs: float) -> list[Arc]:
    """One-way arcs through states that are named by single letters."""
    return list(zip(states, states[1:], costs))


def crowded() -> Trip[int]:
    """A road of 20 steps. Whichever way it is driven, 30 side roads lie beyond its middle."""
    arcs = [(step, step + 1, 1) for step in range(20)]
    arcs += [(14, side, 1) for side in range(100, 130)] + [(side, 6, 1) for side in range(200, 230)]
    return Trip(0, 20, arcs)


def with_side_roads() -> Trip[str]:
    """A road with exact estimates, and at each end cheap side roads that lead the wrong way."""
    road = "SABCDEG"
    arcs = route(road, *[4] * 6) + route("XSY", 1, 1) + route("SZ", 1) + route("SX", 1)
    arcs += route("UGV", 1, 1) + route("WG", 1) + route("VG", 1)
    behind = {state: 4 * i for i, state in enumerate(road)}
    ahead = {state: 24 - cost for state, cost in behind.items()}
    near, far = dict.fromkeys("XYZ", 1), dict.fromkeys("UVW", 1)
    ahead |= far | dict.fromkeys(near, 25)
    return Trip("S", "G", arcs, ahead, behind | near | dict.fromkeys(far, 25))


CORNERS: tuple[Trip[Any], ...] = (
    Trip("S", "G", route("SG", 1)),
    Trip("S", "G", route("SAG", 1, 1)),
    Trip("S", "G", route("SABCG", 1, 1, 1, 1)),
    Trip("S", "S", route("SAS", 1, 1)),
    Trip("S", "S", route("SAS", 0.25, 0.25)),
    Trip("S", "G", route("GAS", 1, 1)),
    Trip("S", "G", route("SAS", 1, 0) + route("GBG", 0, 1)),
    # The searches first meet on a route that is not the cheapest.
    Trip("S", "G", route("SG", 5) + route("SAG", 2, 2)),
    Trip("S", "G", route("SMG", 5, 5) + route("SABG", 3, 3, 3)),
    Trip("S", "G", route("SMG", 4, 4) + route("SABG", 1, 5, 1)),
    Trip("S", "G", route("SMG", 5, 5) + route("SG", 9)),
    # A later meeting is worse than an earlier one.
    Trip("S", "G", route("SG", 5) + route("SAG", 2, 8)),
    # A cheaper way to a waiting state, at either end.
    Trip("S", "G", route("SBCDG", 4, 9, 9, 4) + route("SAB", 1, 1) + route("DEG", 1, 1)),
    Trip("S", "G", route("SA", 5) + route("SAG", 1, 1) + route("AG", 5) + route("SG", 3)),
    Trip("S", "G", route("SASBG", 0, 0, 0, 0)),
    Trip("S", "G", route("SG", 0.75) + route("SAG", 0.25, 0.25)),
    Trip(1, 2, [(1, 0, 1), (0, 2, 1)]),
    Trip(0, 4, [(step, step + 1, 1) for step in range(4)]),
    Trip(4, 0, [(step + 1, step, 1) for step in range(4)]),
)
_TWO_ROUTES = route("SMG", 5, 5) + route("SABG", 3, 3, 3)
INFORMED_CORNERS: tuple[Trip[Any], ...] = (
    # Estimates that flatter the dearer route, or that are exact, tempt a search to stop early.
    Trip("S", "G", _TWO_ROUTES, {"S": 5, "A": 6, "B": 3}, {"G": 5, "A": 3, "B": 6}),
    Trip("S", "G", _TWO_ROUTES, {"S": 9, "M": 5, "A": 6, "B": 3}),
    Trip("S", "G", _TWO_ROUTES, {}, {"G": 9, "M": 5, "A": 3, "B": 6}),
    Trip("S", "G", route("SG", 9.25) + route("SAG", 4, 5), {"S": 9, "A": 5}, {"G": 9, "A": 4}),
    Trip("S", "G", route("SG", 9) + route("SABG", 2, 1, 5), {"S": 8, "A": 6, "B": 5}),
    with_side_roads(),
)
# The searches have met, and roads that lead nowhere run on from both ends.
WILD_GOOSE_CHASE = Trip(
    "S", "G", route("SAG", 1, 1) + route("GBCDEFS", *[1] * 6) + route("SUVWXYG", *[1] * 6)
)
