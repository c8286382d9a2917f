"""Hypothesis strategies for graphs on which different searches behave differently."""

import itertools
import math
import string
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal

from hypothesis import strategies as st

from searchkit._base.graph import Graph
from searchkit.checks import seeded
from searchkit.search.listing import Arc, simple_paths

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
        arcs = winding_arcs(rng, size, COSTS[costs], most_paths)
        return finish(rng, size, arcs, names, estimates, endless, solvable)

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
        return finish(rng, size, arcs, names, estimates, endless, solvable)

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


def winding_arcs(rng: Random, size: int, costs: Sequence[float], most_paths: int) -> list[Arc]:
    """Arcs over 0 .. size - 1, with detours and cycles."""
    arcs = _spanning_arcs(rng, size, costs, reach=rng.randint(2, 5))
    return with_few_paths(arcs, _extra_arcs(rng, size, costs, arcs), most_paths)


def with_few_paths(arcs: list[Arc], extra: list[Arc], most_paths: int) -> list[Arc]:
    """The arcs, and as many of the extra ones as keep the simple paths from 0 few."""
    while extra and not simple_paths(0, arcs + extra, most_paths):
        extra = extra[:-2]
    return arcs + extra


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


def finish(
    rng: Random,
    size: int,
    arcs: list[Arc],
    names: str,
    estimates: Estimates,
    endless: bool,
    solvable: bool,
) -> Graph[Any]:
    """Give the states 0 .. size - 1 their goals, estimates and names."""
    far_half = range(size // 2, size)
    goals = rng.sample(far_half, min(len(far_half), rng.choice([1, 1, 1, 2, 3])))
    if not (solvable or endless) and rng.random() < 0.15:
        goals = [size]  # a goal that no arc leads to
    doors = rng.sample(range(size // 2), min(size // 2, rng.randint(1, 2))) if endless else []
    h, arcs = with_estimates(rng, size, goals, arcs, estimates)
    return _named(rng, size + 1, goals, arcs, h, doors, "numbers" if endless else names)


def with_estimates(
    rng: Random, size: int, goals: list[int], arcs: list[Arc], kind: Estimates
) -> tuple[dict[int, float], list[Arc]]:
    """An h of this kind, and the arcs, of which some may have been made dearer to respect it."""
    if kind == "none":
        return {}, arcs
    if kind == "arbitrary":
        most = rng.choice([3, 12, 40])
        return {s: rng.randint(0, 2 * most) / 2 for s in range(size) if s not in goals}, arcs
    # Sum shares of the costs along the arcs that lead to later states.
    relaxed = [(1,), (1, 1, 0.5), (0.75,), (1, 1, 1, 0)] if kind == "consistent" else [(1,)]
    shares, h = rng.choice(relaxed), dict.fromkeys(goals, 0.0)
    for state in reversed(range(size)):
        onward = [c * rng.choice(shares) + h[b] for a, b, c in arcs if a == state and b in h]
        h.setdefault(state, min(onward, default=math.inf))
    dead_end = max((v for v in h.values() if v < math.inf), default=0) + rng.choice([0, 1, 8])
    h = {state: min(h[state], dead_end) for state in range(size)}
    arcs = [(a, b, max(cost, h[a] - h[b])) for a, b, cost in arcs]
    if kind == "admissible":
        h = {state: value * rng.choice([0, 0, 0.5, 1, 1]) for state, value in h.items()}
    return h, arcs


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
        [(name[a], name[b], tidy(cost)) for a, b, cost in rng.sample(arcs, len(arcs))],
        {name[state]: tidy(value) for state, value in h.items() if value},
        [name[door] for door in doors],
    )


def tidy(number: float) -> float:
    """The number in the type that prints best."""
    return int(number) if number == int(number) and number < 1e15 else float(number)
