"""Hypothesis strategies for graphs on which different searches behave differently."""

import itertools
import string
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal

from hypothesis import strategies as st

from searchkit._base.graph import Graph
from searchkit.checks import seeded
from searchkit.search.facts import Arc, costs_to_goal, simple_path_ends

Estimates = Literal["none", "consistent", "admissible", "arbitrary"]

# Quarters are exact in floating point, so no bound is missed by a rounding error.
COSTS: dict[str, Sequence[float]] = {
    "wide": range(1, 13),
    "ties": (1, 1, 2),
    "zeros": (0, 0, 1, 2, 3),
    "fractions": (0.25, 0.5, 0.75, 1.25, 2.5),
}
# Each kind of name includes a falsy one.
NAMES: dict[str, Sequence[Any]] = {
    "letters": ["", *string.ascii_letters],
    "numbers": range(60),
    "pairs": [(), *itertools.product(range(8), repeat=2)],
}


def graphs(
    sizes: tuple[int, int] = (10, 18),
    *,
    estimates: Estimates = "none",
    endless: bool = False,
    solvable: bool = False,
    free_steps: bool = True,
    most_paths: int = 300,
) -> st.SearchStrategy[Graph[Any]]:
    """Graphs with detours, cycles, loops, parallel and one-way arcs, and no, one or more goals.

    `most_paths` bounds the simple paths from the start, so that every right search ends soon.
    """

    def build(rng: Random, size: int, costs: str, names: str) -> Graph[Any]:
        arcs = _spanning_arcs(rng, size, COSTS[costs], reach=rng.randint(2, 5))
        extra = _extra_arcs(rng, size, COSTS[costs], arcs)
        while simple_path_ends(0, arcs + extra, most_paths) is None:
            del extra[-2:]
        return _finish(rng, size, arcs + extra, names, estimates, endless, solvable)

    return seeded(build, **_choices(sizes, free_steps))


def trees(
    sizes: tuple[int, int] = (8, 20),
    *,
    estimates: Estimates = "none",
    endless: bool = False,
    solvable: bool = False,
    free_steps: bool = True,
) -> st.SearchStrategy[Graph[Any]]:
    """Trees, on which the order of expansions shows which kind of walk made them."""

    def build(rng: Random, size: int, costs: str, names: str) -> Graph[Any]:
        arcs = _spanning_arcs(rng, size, COSTS[costs], reach=rng.randint(4, size + 4))
        return _finish(rng, size, arcs, names, estimates, endless, solvable)

    return seeded(build, **_choices(sizes, free_steps))


def reopening_traps() -> st.SearchStrategy[Graph[Any]]:
    """Graphs with an admissible h on which A* must expand a junction again, perhaps many times.

    Several ways lead to the junction, and the cheaper a way is, the worse it looks. A bypass that
    costs only a little more than the best path tempts a search that does not pass the news on.
    """

    def build(rng: Random, ways: int, tail: int, names: str) -> Graph[Any]:
        junction, goal = ways + 1, ways + tail + 1
        arcs: list[Arc] = [(s, s + 1, 1) for s in range(junction, goal - 1)]
        arcs.append((goal - 1, goal, rng.randint(40, 50)))
        remaining = sum(cost for _, _, cost in arcs)
        for way in range(1, ways + 1):
            arcs += [(0, way, 1), (way, junction, 2 * (ways - way) + 1)]
        arcs.append((0, goal, remaining + 3))
        h = {way: 10 + 5 * way + rng.randint(0, 3) for way in range(2, ways + 1)}
        return _named(rng, goal + 1, [goal], arcs, h, [], names)

    names = st.sampled_from(list(NAMES))
    return seeded(build, ways=st.integers(2, 4), tail=st.integers(1, 4), names=names)


def _choices(sizes: tuple[int, int], free_steps: bool) -> dict[str, st.SearchStrategy[Any]]:
    return {
        "size": st.integers(*sizes),
        "costs": st.sampled_from([name for name in COSTS if free_steps or 0 not in COSTS[name]]),
        "names": st.sampled_from(list(NAMES)),
    }


def _spanning_arcs(rng: Random, size: int, costs: Sequence[float], reach: int) -> list[Arc]:
    """A tree over 0 .. size - 1. The shorter the reach back to a parent, the deeper it is."""
    return [(rng.randrange(max(0, s - reach), s), s, rng.choice(costs)) for s in range(1, size)]


def _extra_arcs(rng: Random, size: int, costs: Sequence[float], tree: list[Arc]) -> list[Arc]:
    extra: list[Arc] = []
    for _ in range(rng.randint(size // 2, size + size // 2)):
        state, child, _cost = rng.choice(tree)
        kind, far = rng.random(), rng.randint(2, 6)
        if kind < 0.5:  # a short cut in steps, but seldom in cost
            cost = rng.choice(costs) * rng.randint(1, far)
            extra.append((state, min(size - 1, state + far), cost))
        elif kind < 0.7:
            extra.append((child, state, rng.choice(costs)))
        elif kind < 0.85:
            extra.append((child, rng.randrange(size), rng.choice(costs)))
        else:  # a loop, or a second arc between the same states
            extra.append((state, rng.choice([state, child, child]), rng.choice(costs)))
    return extra


def _finish(
    rng: Random,
    size: int,
    arcs: list[Arc],
    names: str,
    estimates: Estimates,
    endless: bool,
    solvable: bool,
) -> Graph[Any]:
    far_half = range(size // 2, size)
    goals = rng.sample(far_half, min(len(far_half), rng.choice([1, 1, 1, 2, 3])))
    if not (solvable or endless) and rng.random() < 0.15:
        goals = [size]  # a goal that no arc leads to
    doors = rng.sample(range(size // 2), min(size // 2, rng.randint(1, 2))) if endless else []
    h = _estimates(rng, size, goals, arcs, estimates)
    return _named(rng, size + 1, goals, arcs, h, doors, "numbers" if endless else names)


def _estimates(
    rng: Random, size: int, goals: list[int], arcs: list[Arc], kind: Estimates
) -> dict[int, float]:
    if kind == "none":
        return {}
    if kind == "arbitrary":
        most = rng.choice([3, 12, 40])
        return {s: rng.randint(0, 2 * most) / 2 for s in range(size) if s not in goals}
    if kind == "consistent":  # exact costs in a relaxed problem, whose steps are cheaper
        shares = rng.choice([(1,), (1, 1, 0.5), (0.75,), (1, 1, 1, 0)])
        arcs = [(state, child, cost * rng.choice(shares)) for state, child, cost in arcs]
    remaining = costs_to_goal(goals, arcs)
    dead_end = max(remaining.values()) + rng.choice([0, 1, 8])
    exact = {s: remaining.get(s, dead_end) for s in range(size)}
    if kind == "consistent":
        return exact
    return {s: cost * rng.choice([0, 0, 0.5, 1, 1]) for s, cost in exact.items()}


def _named(
    rng: Random,
    size: int,
    goals: list[int],
    arcs: list[Arc],
    h: Mapping[int, float],
    doors: list[int],
    names: str,
) -> Graph[Any]:
    """Shuffle the names and the order of successors, so that neither says anything."""
    name = rng.sample(NAMES[names][:size], size)
    return Graph(
        name[0],
        [name[goal] for goal in goals],
        [(name[a], name[b], _tidy(cost)) for a, b, cost in rng.sample(arcs, len(arcs))],
        {name[state]: _tidy(value) for state, value in h.items() if value},
        [name[door] for door in doors],
    )


def _tidy(number: float) -> float:
    return int(number) if number == int(number) else number
