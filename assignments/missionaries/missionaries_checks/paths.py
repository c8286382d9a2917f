"""Roundabout paths through the recorded puzzles."""

import itertools
from collections.abc import Iterator
from random import Random

from missionaries_checks import recorded
from missionaries_checks.rivers import RiverState, Rules, from_far_bank

Path = list[RiverState]


def wandering(rng: Random, crossings: int, detour: str) -> Path:
    """A plan, lengthened by trips that are undone. The first is from the start or the goal."""
    rivers = recorded.rivers("small") + recorded.rivers("middling")
    river = rng.choice([each for each in rivers if 0 < len(each.plan) <= crossings + 1])
    exits, path = dict(river.exits), list(river.plan)
    place = 0 if detour == "start" else len(path) - 1
    while len(path) < crossings:
        path[place:place] = [path[place], rng.choice(exits[path[place]])]
        place = rng.randrange(len(path))
    return path


def backwards(_rng: Random, path: Path) -> Iterator[Path]:
    """A path with the same ends and the same length, whose loads come in the opposite order."""
    rules = Rules(*path[0][:2], capacity=0)
    yield [from_far_bank(rules, state) for state in reversed(path)]


def shorter(path: Path) -> Iterator[Path]:
    """The path without one of its detours, the longest first."""
    places: dict[RiverState, list[int]] = {}
    for place, state in enumerate(path):
        places.setdefault(state, []).append(place)
    detours = [pair for visits in places.values() for pair in itertools.combinations(visits, 2)]
    for left, back in sorted(detours, key=lambda pair: pair[0] - pair[1])[:60]:
        yield path[:left] + path[back:]
