"""A map with a question about it: how one is drawn by chance, disguised and made smaller."""

import itertools
import math
import string
from collections.abc import Callable, Container, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from road_maps import Arc, Junction, country


class Scene(NamedTuple):
    """`junctions` has the lowest first, where heights matter. `ends` are those that are named."""

    junctions: tuple[Junction, ...]
    arcs: tuple[Arc, ...]
    ends: tuple[Junction, ...] = ()
    limit: float = math.inf

    @property
    def costs(self) -> dict[tuple[Junction, Junction], float]:
        return {(a, b): cost for a, b, cost in self.arcs}

    @property
    def rank(self) -> dict[Junction, int]:
        return {junction: place for place, junction in enumerate(self.junctions)}

    def renamed(self, names: Sequence[Junction]) -> "Scene":
        name = dict(zip(self.junctions, names)) | {None: None}
        arcs = tuple((name[a], name[b], cost) for a, b, cost in self.arcs)
        return Scene(tuple(names), arcs, tuple(map(name.get, self.ends)), self.limit)

    def repriced(self, price: Callable[[float], float]) -> "Scene":
        arcs = tuple((a, b, price(cost)) for a, b, cost in self.arcs)
        limit = self.limit if self.limit == math.inf else price(self.limit)
        return self._replace(arcs=arcs, limit=limit)

    def without(self, gone: Container[Junction]) -> "Scene":
        junctions = tuple(each for each in self.junctions if each not in gone)
        arcs = tuple(arc for arc in self.arcs if arc[0] not in gone and arc[1] not in gone)
        return self._replace(junctions=junctions, arcs=arcs)


def letters(size: int) -> list[str]:
    return [string.ascii_uppercase[n % 26] + str(n // 26 or "") for n in range(size)]


def names_of(rng: Random, kind: str, size: int) -> list[Junction]:
    """Half of the time, one of them is falsy."""
    pools: dict[str, list[Junction]] = {
        "letters": ["", *letters(size)],
        "numbers": list(range(size + 1)),
        "tuples": [(), *(divmod(n, 4) for n in range(size))],
    }
    return rng.sample(pools[kind][rng.randrange(2) :][:size], size)


def random_map(
    rng: Random, size: int, names: str, costs: Sequence[float], share: float, two_way: float
) -> Scene:
    junctions, roads = names_of(rng, names, size), {}
    for _ in range(round(size * share * (1 - two_way / 3)) if size > 1 else 0):
        a, b = rng.sample(junctions, 2)
        roads[a, b] = rng.choice(costs)
        if rng.random() < two_way:
            roads[b, a] = rng.choice([roads[a, b], rng.choice(costs)])
    return Scene(tuple(junctions), tuple((a, b, cost) for (a, b), cost in roads.items()))


def witness_scene(rng: Random, avoid: bool, limit: int | None, **choices: Any) -> Scene:
    scene = random_map(rng, **choices)
    source, *others = rng.sample(scene.junctions, len(scene.junctions))
    near = [b for a, b, _ in scene.arcs if a == source]
    avoided = rng.choice(rng.choice([near, others]) or others) if avoid and others else None
    most = math.inf if limit is None else sum(rng.choices(choices["costs"], k=limit))
    return scene._replace(ends=(source, avoided), limit=most)


def falsy_roles() -> Iterator[Scene]:
    """Each falsy name as the source, as the junction to avoid, and as one on the way."""
    scene = Scene(tuple("SVAB"), (("S", "V", 1), ("V", "B", 1), ("S", "A", 2), ("A", "B", 2)))
    kinds: list[list[Junction]] = [[0, 1, 2, 3], ["", *"XYZ"], [(), (1,), (2,), (3,)]]
    for names, turn, avoid in itertools.product(kinds, range(4), ("V", None)):
        yield scene._replace(ends=("S", avoid)).renamed(names[turn:] + names[:turn])


def crossroads(rng: Random, **choices: Any) -> Scene:
    scene = random_map(rng, **choices)
    return scene._replace(ends=(rng.choice(scene.junctions),))


def close_calls() -> Iterator[Scene]:
    """A way through V, beside another of 1 to 3 roads that is just cheaper, as dear, or dearer."""
    scales = ((4, 1), (10**10, 1), (2.0**-68, 2.0**-70), (2.0**72, 2.0**70))
    for (cost, least), more, way in itertools.product(scales, (-1, 0, 1), ("AB", "AXB", "AXYB")):
        steps = [cost] * (len(way) - 2) + [(6 - len(way)) * cost + more * least]
        arcs = [("A", "V", 2 * cost), ("V", "B", 2 * cost), *zip(way, way[1:], steps)]
        yield Scene(("V", *way), tuple(arcs), ("V",))
        # A dear road onwards raises the limit, so that a search sees the dearer way too.
        yield Scene(("V", *way, "Z"), (*arcs, ("V", "Z", 5 * cost)), ("V",))


def hub(rng: Random, size: int) -> Scene:
    centre, *others = names_of(rng, "numbers", 2 * size + 1)
    sources, targets = others[:size], others[size:]
    arcs = [(a, centre, rng.randint(1, 9)) for a in sources]
    arcs += [(centre, b, rng.randint(1, 9)) for b in targets]
    arcs += [(a, b, rng.randint(1, 18)) for a, b in zip(sources, targets)]
    return Scene((centre, *others), tuple(arcs), (centre,))


def chain(rng: Random, size: int) -> Scene:
    along = names_of(rng, "numbers", size)
    arcs = tuple((a, b, rng.randint(1, 9)) for a, b in itertools.pairwise(along))
    return Scene(tuple(rng.choice([along, rng.sample(along, size)])), arcs)


def renumbered_country(rng: Random, side: int) -> Scene:
    scene = Scene(tuple(range(side**2)), tuple(country(side, rng.randrange(10**9))))
    scene = scene.renamed(rng.sample(range(1, side**2 + 1), side**2))
    arcs = rng.sample(scene.arcs, len(scene.arcs))
    return Scene(tuple(sorted(scene.junctions)), tuple(arcs))


def hills(rng: Random, **choices: Any) -> Scene:
    """A hierarchy with no valley: a junction's links with higher ones lead all up, or all down."""
    scene = random_map(rng, **choices | {"share": 1.5 * choices["share"]})
    rank, roads = scene.rank, {}
    rises = [place % 2 == 0 if place < 2 else rng.random() < 0.5 for place in range(len(rank))]
    for a, b, cost in scene.arcs:
        low, high = sorted((a, b), key=rank.__getitem__)
        roads[(low, high) if rises[rank[low]] else (high, low)] = cost
    ends = scene.junctions[:2] if len(rank) > 1 else scene.junctions * 2
    if rng.random() < 0.25:
        ends = tuple(rng.choices(scene.junctions, k=2))
    return Scene(scene.junctions, tuple((a, b, cost) for (a, b), cost in roads.items()), ends)


def twins(rng: Random, scene: Scene) -> Iterator[Scene]:
    """The same roads at other costs, and the same map with other junctions named."""
    costs = rng.sample([cost for *_, cost in scene.arcs], len(scene.arcs))
    yield scene._replace(arcs=tuple((a, b, cost) for (a, b, _), cost in zip(scene.arcs, costs)))
    junctions = tuple(rng.sample(scene.junctions, len(scene.junctions)))
    if not scene.ends:
        yield scene._replace(junctions=junctions)
    elif len(junctions) > 1 and junctions[0] != scene.ends[0]:
        yield scene._replace(ends=(*scene.ends[:-1], junctions[0]))


def disguised(rng: Random, scene: Scene) -> Scene:
    names = rng.sample(letters(40 + len(scene.junctions)), len(scene.junctions))
    factor = rng.choice([2, 3, 5])
    truthy = [name if old else old for name, old in zip(names, scene.junctions)]
    # A falsy name stays, so the others must be of its kind.
    renamed = scene.renamed(truthy) if isinstance(scene.junctions[0], str) else scene
    return renamed.repriced(lambda cost: cost * factor)


def smaller(scene: Scene) -> Iterator[Scene]:
    spare = [each for each in scene.junctions if each not in scene.ends]
    size = len(spare)
    while (size := size // 2) > 1:
        for first in range(0, len(spare), size):
            yield scene.without(set(spare[first : first + size]))
    if len(scene.junctions) > 1:
        yield from (scene.without({gone}) for gone in spare)
    for gone in scene.arcs:
        yield scene._replace(arcs=tuple(arc for arc in scene.arcs if arc != gone))
    if list(scene.junctions) != (plain := letters(len(scene.junctions))):
        yield scene.renamed(plain)
    if is_extreme(scene):
        yield ordinary(scene)
        if isinstance(max(scene.costs.values(), default=None), int):
            yield scene.repriced(lambda cost: 3 * (cost // 10**10) + cost % 10**10)


def is_extreme(scene: Scene) -> bool:
    amounts = [scene.limit, *(cost for *_, cost in scene.arcs)]
    return any(0 < each < 0.01 or 10**6 < each < math.inf for each in amounts)


def ordinary(scene: Scene) -> Scene:
    """The scene with small whole costs, in nearly the same proportions."""
    least = min(each for each in (scene.limit, *scene.costs.values()) if each)
    return scene.repriced(lambda cost: round(4 * cost / least))
