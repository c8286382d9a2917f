"""Questions for landmark_bound, each with its answer."""

from random import Random
from typing import Any, NamedTuple

from route_planning_checks.names import KINDS, names, tidy

Tables = tuple[dict[Any, float], dict[Any, float]]


class Sighting(NamedTuple):
    """Two junctions, and the tables of some landmarks."""

    a: Any
    b: Any
    landmarks: list[Tables]
    bound: float  # the best from a to b
    back: float  # the best from b to a
    cost: float  # the true one from a to b, on the map that the tables come from


def disguised(rng: Random, sighting: Sighting) -> Sighting:
    """Under other names and to another scale, and perhaps with every road turned round."""
    a, b, landmarks, *costs = sighting
    states = sorted({a, b, *(state for tables in landmarks for t in tables for state in t)})
    new = names(rng, rng.choice(KINDS), len(states))
    name, scale = dict(zip(states, rng.sample(new, len(new)))), rng.choice([0.5, 2, 3, 5])
    if rng.random() < 0.5:
        a, b, landmarks = b, a, [(costs_to, costs_from) for costs_from, costs_to in landmarks]

    def copied(table: dict[Any, float]) -> dict[Any, float]:
        return {name[state]: tidy(cost * scale) for state, cost in table.items()}

    tables = [(copied(costs_from), copied(costs_to)) for costs_from, costs_to in landmarks]
    return Sighting(name[a], name[b], tables, *(tidy(cost * scale) for cost in costs))
