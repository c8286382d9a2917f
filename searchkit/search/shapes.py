"""Builds the graphs at the edges of the domains. A large one grows round its planted distances."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from searchkit._base.graph import Graph
from searchkit.search.domains import HUGE, MOST_STATES, MOST_STEPS, MOST_SUCCESSORS, NEAR, SMALL
from searchkit.search.listing import Arc
from searchkit.search.planted import PlantedGraph
from searchkit.search.strategies import (
    COSTS,
    Estimates,
    finish,
    winding_arcs,
    with_estimates,
    with_few_paths,
)
from searchkit.search.variants import named_at_random

MOST_PATHS = 200  # in a small graph, so that a search with no closed set ends soon too
THICKET = 13  # states that are all joined to each other, and so have a billion paths
FORKS = 30


def small(
    rng: Random,
    *,
    states: str,
    arcs: str,
    costs: Sequence[float],
    scale: float,
    goals: str,
    estimates: Estimates,
    most_paths: int = MOST_PATHS,
) -> Graph[Any]:
    """A graph with these choices from `domains.SMALL`. `arcs` may also be "tree"."""
    size = rng.randint(10, 16) if arcs == "crowded" else rng.randint(7, 13)
    built = _small_arcs(rng, size, arcs, costs, most_paths)
    ends = rng.sample(range(size // 2, size), rng.randint(2, 4) if goals == "several" else 1)
    ends += [0] if goals == "start" else []
    h, built = with_estimates(rng, size, ends, built, estimates)
    if estimates == "arbitrary":
        h = {state: rng.choice(costs) + rng.choice(costs) for state in h}
    if goals == "none":
        ends = rng.choice([[], [size]])
    graph = Graph(0, ends, rng.sample(built, len(built)), h)
    return named_at_random(rng, graph, states, scale)


def _small_arcs(
    rng: Random, size: int, kind: str, costs: Sequence[float], most_paths: int
) -> list[Arc]:
    def price(steps: int = 1) -> float:
        return sum(rng.choices(costs, k=steps))

    extra: list[Arc]
    if kind == "tree":
        return [(rng.randint(0, s // 2), s, price()) for s in range(1, size)]
    if kind == "crowded":  # most states wait at once, and cheaper ways to them keep turning up
        arcs: list[Arc] = [(0, s, price(1 if s < 4 else 4)) for s in range(1, size)]
        pairs = [(a, b) for a in range(1, 6) for b in range(a + 1, size) if rng.random() < 0.45]
        extra = [(a, b, price(rng.randint(1, 2))) for a, b in rng.sample(pairs, len(pairs))]
        return with_few_paths(arcs, extra, most_paths)
    arcs = winding_arcs(rng, size, costs, most_paths // 2)
    if kind == "loops":
        return arcs + [(s, s, price()) for s in range(size) if s == 0 or rng.random() < 0.4]
    extra = [(a, b, price()) for a, b, _ in rng.sample(arcs, 6)] if kind == "parallel" else []
    return with_few_paths(arcs, extra, most_paths)


def infinite(rng: Random, *, space: bool, estimates: Estimates) -> Graph[Any]:
    """A small graph from which endless corridors lead away."""
    size = rng.randint(6, 9)
    arcs = winding_arcs(rng, size, rng.choice(list(COSTS.values())), 40)
    return finish(rng, size, arcs, "numbers", estimates, endless=space, solvable=True)


def large_trees(rng: Random, estimates: Estimates, size: int) -> Iterator[Graph[Any]]:
    """Trees with no goal. One has a trunk of `size` steps and a crown, and one `size` leaves."""
    trunk = [(s - 1, s) for s in range(1, size + 1)]
    twigs = [(s, -s - 1) for s in rng.sample(range(size), 5)]
    crown = [(size + (s - 1) // 4, size + s) for s in range(1, 21)]
    wide = [(0, 1), (0, 2), *((1, s) for s in range(3, 3 + size))]
    for pairs in (trunk + twigs + crown, wide):
        arcs = [(a, b, rng.randint(1, 9)) for a, b in rng.sample(pairs, len(pairs))]
        h = {} if estimates == "none" else {b: rng.randint(0, 999) for _, b in pairs}
        yield named_at_random(rng, Graph(0, [], arcs, h))


def junctions(rng: Random) -> Iterator[Graph[Any]]:
    """Graphs whose junction must be reopened: often, with a long way after it, or for very little.

    The cheaper a way to the junction is, the worse it looks. A bypass loses by the least amount.
    """
    for ways, tail, base, scale in (
        (2, 2, 0, 1),
        (2, 2, NEAR, 1),
        (3, 2, 1, 1 / HUGE),
        (3, 1, 1, HUGE),
        (2, 120, 1, 1),
        (110, 1, 1, 1),
    ):
        junction, goal = ways + 1, ways + tail + 1
        floor = base + 2 * ways + tail + 5  # above the f of every state after the first way
        last = floor + 5 * ways + rng.randint(9, 19)
        arcs: list[Arc] = [(s, s + 1, 1) for s in range(junction, goal - 1)]
        arcs += [(goal - 1, goal, last), (0, goal, base + tail + last + 1)]
        for way in range(1, ways + 1):
            arcs += [(0, way, 1), (way, junction, base + 2 * (ways - way))]
        h = {way: floor + 5 * way + rng.randint(0, 2) for way in range(2, ways + 1)}
        graph = Graph(0, [goal], rng.sample(arcs, len(arcs)), h | {junction: 1})
        yield named_at_random(rng, graph, scale=scale)


def staircase(rng: Random) -> Graph[Any]:
    """Each step offers a waiting goal for a little less. Only the last offer beats another goal."""
    steps = 110
    arcs: list[Arc] = [(s, s + 1, 1) for s in range(steps)]
    arcs += [(s, -1, 3 * (steps - s) + 1) for s in range(steps + 1)] + [(0, -2, steps + 2)]
    return named_at_random(rng, Graph(0, [-1, -2], rng.sample(arcs, len(arcs))))


def busy_queue(rng: Random) -> Graph[Any]:
    """A road to the cheapest goal, among side roads and dearer goals whose costs keep falling."""
    goal, stride, lowered = 30, rng.choice([3, 6, 10]), rng.choice([0, 0.5, 1])
    g = [0, *sorted(rng.sample(range(1, 300), goal))]
    decoys = range(goal + 1, goal + 15)
    arcs: list[Arc] = []
    for state in range(1, goal + 1):
        parent = rng.randrange(max(0, state - stride), state) if state % stride else state - stride
        arcs.append((parent, state, g[state] - g[parent]))
        if parent and state < goal and rng.random() < lowered:  # a dearer way, which is seen first
            early, extra = rng.randrange(parent), rng.randint(1, rng.choice([30, 1200]))
            arcs.append((early, state, g[state] - g[early] + extra))
    for state in range(goal):
        for decoy in rng.sample(decoys, 3) if state else decoys:
            arcs.append(
                (state, decoy, g[goal] - g[state] + 20 * (goal - state) + rng.randint(0, 60))
            )
    return named_at_random(rng, Graph(0, [goal, *decoys], rng.sample(arcs, len(arcs))), "numbers")


class _Growing:
    """A graph that grows from state 0. No arc is let beat a label, or make h inconsistent."""

    def __init__(self, h: float, estimates: Estimates) -> None:
        self.estimates = estimates
        self.arcs: list[Arc] = []
        self.costs: list[float] = [0]
        self.steps = [0]
        self.h = [h]

    def grow(self, parent: int, cost: float, h: float = 0) -> int:
        """Add a state whose cheapest way is from `parent`."""
        self.h.append(h)
        cost = max(cost, self._fall(parent, -1))
        self.costs.append(self.costs[parent] + cost)
        self.steps.append(self.steps[parent] + 1)
        self.arcs.append((parent, len(self.h) - 1, cost))
        return len(self.h) - 1

    def link(self, state: int, child: int, slack: float) -> None:
        """Add an arc that costs `slack` more than it must, unless it would save a step."""
        if self.steps[child] <= self.steps[state] + 1:
            least = max(0, self.costs[child] - self.costs[state], self._fall(state, child))
            self.arcs.append((state, child, least + slack))

    def _fall(self, state: int, child: int) -> float:
        return self.h[state] - self.h[child] if self.estimates == "consistent" else 0

    def graph(self, rng: Random, goals: Sequence[int], scale: float = 1) -> Graph[Any]:
        """The finished graph."""
        h = {} if self.estimates == "none" else dict(enumerate(self.h))
        costs, steps = dict(enumerate(self.costs)), dict(enumerate(self.steps))
        planted = PlantedGraph(0, goals, self.arcs, h, costs=costs, steps=steps)
        return named_at_random(rng, planted, "numbers" if len(costs) > 200 else "", scale)


def dense(rng: Random, size: int, *, estimates: Estimates) -> Graph[Any]:
    """Many arcs to each state, of which the cheapest is seldom the first that a search sees."""
    costs = rng.choice(SMALL.dimensions["costs"].edges)

    def price(steps: int = 1) -> float:
        return float(sum(rng.choices(costs, k=steps)))

    growing = _Growing(price(3), estimates)
    for state in range(1, size - 1):
        growing.grow(rng.randrange(state), price(), price(3))
        # A dearer way, in fewer steps.
        early = rng.choice([s for s in range(state) if growing.steps[s] < growing.steps[state]])
        growing.steps[state] = growing.steps[early] + 1
        growing.link(early, state, price(2))
    last = max(range(size - 1), key=lambda state: growing.costs[state] + growing.h[state])
    goal = growing.grow(last, price())
    for _ in range(size * (5 if size < 50 else 3)):
        growing.link(rng.randrange(size), rng.randrange(size - 1), price(rng.randint(0, 3)))
    rng.shuffle(growing.arcs)
    # The largest has no goal, so that any search must remember all of it.
    goals = [goal] if size < 50 and rng.random() < 0.7 else []
    return growing.graph(rng, goals, rng.choice([1, 1, 1 / HUGE, HUGE]))


def ladder(rng: Random, estimates: Estimates) -> Graph[Any]:
    """A billion paths that all lead to the goal, with h falling all the way."""
    growing, state = _Growing(2 * FORKS, estimates), 0
    for left in reversed(range(FORKS)):
        one, other = (growing.grow(state, rng.randint(1, 9), 2 * left + 1) for _ in range(2))
        state = growing.grow(one, 1, 2 * left)
        growing.link(other, state, 1)
    return growing.graph(rng, [state])


def large(rng: Random, *, shape: str, estimates: Estimates, cycles: bool = True) -> Graph[Any]:
    """A graph at one edge of `domains.LARGE`, with few paths before its goal."""
    growing = _Growing(0, estimates)
    goal = {"bushy": _bushy, "wide": _wide, "long": _long}[shape](rng, growing)
    if shape == "wide":  # so that listing every path is no way to the answer
        thicket = [growing.grow(goal, 1) for _ in range(THICKET)]
        growing.arcs += [(a, b, 1) for a in thicket for b in thicket if a != b]
    if not cycles:
        steps = growing.steps
        growing.arcs = [(a, b, cost) for a, b, cost in growing.arcs if steps[a] < steps[b]]
    return growing.graph(rng, [goal])


def packed(rng: Random, estimates: Estimates, chained: bool, way_on: str, order: int) -> Graph[Any]:
    """Four fans of dead ends, which put nearly all of the states on the frontier at once.

    Fans that are `chained` fill a stack, and fans side by side fill a queue. The way on is the
    "oldest" state to wait, or the "newest", which both look worst, or the newest and "best".
    An `order` of -1 lists all successors backwards.
    """
    growing = _Growing(0, estimates)
    oldest, hub = growing.grow(0, 50, 9), 0
    for _ in range(4):
        hub = growing.grow(hub if chained else 0, 1, 1)
        for _ in range((MOST_STATES - 8) // 4):
            growing.grow(hub, rng.randint(5, 9), rng.randint(2, 5))
    # In a queue, the fans go in after the oldest has come out. So its child must wait too.
    parent = oldest if way_on == "oldest" else hub
    door = growing.grow(parent, 1, 1) if way_on == "best" else growing.grow(parent, 50, 9)
    goal = growing.grow(door, 9)
    growing.arcs = growing.arcs[::order]
    return growing.graph(rng, [goal])


def petals(rng: Random) -> Graph[Any]:
    """Three long cycles through the start, and no goal. A search must forget no state of them.

    Each ends in a loop. The first state and the last are offered dearly too, so that a heap has
    stale entries for them at the very end.
    """
    states = range(1, MOST_STATES)
    arcs: list[Arc] = [(max(0, state - 3), state, 1) for state in states]
    arcs = [(a, b, MOST_STATES) for a, b, _ in (arcs[0], arcs[-1])] + arcs
    arcs += [(state, child, 1) for state in states[-3:] for child in (0, state)]
    steps = {state: (state + 2) // 3 for state in range(MOST_STATES)}
    return named_at_random(rng, PlantedGraph(0, [], arcs, costs=steps), "numbers")


def _long(rng: Random, growing: _Growing) -> int:
    """A road whose steps are dear, with a few ways back along it."""
    state = 0
    for left in reversed(range(MOST_STEPS)):
        state = growing.grow(state, NEAR + rng.randint(0, 9), left * NEAR // 2)
        if left and rng.random() < 0.1:
            growing.link(state, rng.choice([state - 1, rng.randrange(state)]), 1)
    return state


def _wide(rng: Random, growing: _Growing) -> int:
    """A crowd, and then three fans. The way on is a middle arc, then the first, then the last."""
    state = _past_a_crowd(rng, growing)
    for place, width in ((rng.randint(15, 25), 41), (0, MOST_SUCCESSORS), (-1, MOST_SUCCESSORS)):
        fan = [
            growing.grow(state, 30, 10)
            if each == place % width
            else growing.grow(state, rng.randint(10, 19), rng.randint(0, 9))
            for each in range(width)
        ]
        state = fan[place]
    growing.h[state] = 0  # since it is the goal
    return state


def _past_a_crowd(rng: Random, growing: _Growing) -> int:
    """A way on that waits longest and looks worst, while over 500 dead ends fill the frontier."""
    door, way_on = growing.grow(0, 1), growing.grow(0, 50, 9)
    hubs = [growing.grow(0, 2), growing.grow(0, 2)]
    growing.link(0, door, 0)  # so that it comes both first and last
    growing.link(door, hubs[0], 0)
    growing.link(hubs[0], hubs[1], 0)
    for hub in hubs * 265:
        growing.grow(hub, rng.randint(5, 9), rng.randint(1, 5))
    growing.link(hubs[0], hubs[1], 0)
    return growing.grow(way_on, 1, 9)


def _bushy(rng: Random, growing: _Growing) -> int:
    """A road to the goal, and on both sides of it a way into a huge dead end that looks better."""
    road_length = 24
    left, road, right = growing.grow(0, 1), growing.grow(0, 500, 9), growing.grow(0, 1)
    level = [growing.grow(left, 1)]
    growing.link(right, level[0], 0)
    while room := MOST_STATES - road_length - len(growing.h):
        parents = [state for state in level for _ in range(2)][: min(room, 70)]
        level = [growing.grow(state, rng.randint(1, 9), rng.randint(0, 1)) for state in parents]
        growing.link(level[-1], 0, 1)
    for _ in range(road_length - 1):
        road = growing.grow(road, rng.randint(1, 9), 9)
    return growing.grow(road, 9)
