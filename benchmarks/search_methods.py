"""Searches for genetic_tsp's check of method: textbook genetic algorithms, and other methods."""

import contextlib
import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

Tour = list[int]
Length = Callable[[Tour], int]
Member = tuple[int, Tour]
Mutation = Callable[[Tour, Random], Tour]


def reversal(tour: Tour, rng: Random) -> Tour:
    i, j = sorted(rng.sample(range(len(tour) + 1), 2))
    return tour[:i] + tour[i:j][::-1] + tour[j:]


def swap(tour: Tour, rng: Random) -> Tour:
    new, (i, j) = list(tour), rng.sample(range(len(tour)), 2)
    new[i], new[j] = new[j], new[i]
    return new


def insertion(tour: Tour, rng: Random) -> Tour:
    new, (i, j) = list(tour), rng.sample(range(len(tour)), 2)
    new.insert(i, new.pop(j))
    return new


def double_bridge(tour: Tour, rng: Random) -> Tour:
    i, j, k = sorted(rng.sample(range(1, len(tour)), 3))
    return tour[:i] + tour[k:] + tour[j:k] + tour[i:j]


def scramble(tour: Tour, rng: Random) -> Tour:
    i, j = sorted(rng.sample(range(len(tour) + 1), 2))
    return tour[:i] + rng.sample(tour[i:j], j - i) + tour[j:]


def several(mutation: Mutation, most: int) -> Mutation:
    def mutate(tour: Tour, rng: Random) -> Tour:
        for _ in range(rng.randint(1, most)):
            tour = mutation(tour, rng)
        return tour

    return mutate


def _keep(a: Tour, positions: Collection[int], b: Tour) -> Tour:
    kept = {a[i] for i in positions}
    rest = (city for city in b if city not in kept)
    return [city if city in kept else next(rest) for city in a]


def order(a: Tour, b: Tour, rng: Random) -> Tour:
    return _keep(a, range(*sorted(rng.sample(range(len(a)), 2))), b)


def davis_order(a: Tour, b: Tour, rng: Random) -> Tour:
    i, j = sorted(rng.sample(range(len(a)), 2))
    child = _keep(a[j:] + a[:j], range(len(a) - (j - i), len(a)), b[j:] + b[:j])
    return child[-j:] + child[:-j]


def slice_first(a: Tour, b: Tour, rng: Random) -> Tour:
    i = rng.randrange(len(a))
    head = a[i : rng.randint(i, len(a) - 1)]
    return head + [city for city in b if city not in head]


def quarter_order(a: Tour, b: Tour, rng: Random) -> Tour:
    i = rng.randint(0, len(a) - len(a) // 4)
    return _keep(a, range(i, i + len(a) // 4), b)


def position_based(a: Tour, b: Tour, rng: Random) -> Tour:
    return _keep(a, [i for i in range(len(a)) if rng.random() < 0.5], b)


def partially_mapped(a: Tour, b: Tour, rng: Random) -> Tour:
    child = list(b)
    for i in range(*sorted(rng.sample(range(len(a)), 2))):
        j = child.index(a[i])
        child[i], child[j] = child[j], child[i]
    return child


def cycle(a: Tour, b: Tour, _rng: Random) -> Tour:
    child, i = list(b), 0
    while child[i] != a[i]:
        child[i], i = a[i], a.index(b[i])
    return child


def edge_recombination(a: Tour, b: Tour, rng: Random) -> Tour:
    links: dict[int, set[int]] = {city: set() for city in a}
    for parent in (a, b):
        for i, city in enumerate(parent):
            links[city].add(parent[i - 1])
            links[parent[i - 1]].add(city)
    child = [a[0]]
    while len(links) > 1:
        onward = links.pop(child[-1])
        for city in onward:
            links[city].discard(child[-1])
        child.append(min(onward or links, key=lambda city: len(links[city]) + rng.random()))
    return child


def tournament(ranked: Sequence[Member], rng: Random) -> Tour:
    return min(rng.choices(ranked, k=3))[1]


def roulette(ranked: Sequence[Member], rng: Random) -> Tour:
    return rng.choices(ranked, [1 / km for km, _ in ranked])[0][1]


def by_rank(ranked: Sequence[Member], rng: Random) -> Tour:
    return rng.choices(ranked, range(len(ranked), 0, -1))[0][1]


def truncation(ranked: Sequence[Member], rng: Random) -> Tour:
    return rng.choice(ranked[: max(2, len(ranked) // 5)])[1]


class Spent(Exception):
    """The budget is used up."""


@dataclass
class Search:
    """What all these searches share: they keep the budget, and return their best."""

    def __call__(self, n: int, length: Length, budget: int, rng: Random) -> Tour:
        measured: list[Member] = []

        def counted(tour: Tour) -> int:
            if len(measured) == budget:
                raise Spent
            measured.append((length(tour), tour))
            return measured[-1][0]

        with contextlib.suppress(Spent):
            self.run(n, counted, rng)
        return min(measured)[1]

    def run(self, n: int, length: Length, rng: Random) -> None:
        raise NotImplementedError


def polished(tour: Tour, length: Length, rng: Random, tries: float) -> Member:
    """After so many random reversals, or if `tries` is infinite, after 2-opt has run its course."""
    best, before = (length(tour), tour), math.inf
    for _ in range(0 if tries == math.inf else int(tries)):
        new = reversal(best[1], rng)
        best = min(best, (length(new), new), key=lambda member: member[0])
    while tries == math.inf and best[0] < before:
        before = best[0]
        for i, j in combinations(range(len(tour)), 2):
            new = best[1][:i] + best[1][i : j + 1][::-1] + best[1][j + 1 :]
            best = min(best, (length(new), new), key=lambda member: member[0])
    return best


@dataclass
class Genetic(Search):
    """`brood` children join the `elite` best of their elders, and the `size` best go on."""

    crossover: Callable[[Tour, Tour, Random], Tour] = order
    mutation: Mutation = reversal
    selection: Callable[[Sequence[Member], Random], Tour] = tournament
    size: int = 40
    brood: int = 38
    elite: int = 2
    crossover_rate: float = 0.9
    mutation_rate: float = 0.3
    local_search: float = 0
    cached: bool = False
    distinct_lengths: bool = False
    founders: int = 0

    def run(self, n: int, length: Length, rng: Random) -> None:
        known: dict[tuple[int, ...], int] = {}

        def recalled(tour: Tour) -> int:
            if not self.cached or tuple(tour) not in known:
                known[tuple(tour)] = length(tour)
            return known[tuple(tour)]

        brood = [rng.sample(range(n), n) for _ in range(self.founders or self.size)]
        ranked: list[Member] = []
        for _ in range(20_000 // self.brood):
            ranked = ranked[: self.elite]
            ranked += [polished(tour, recalled, rng, self.local_search) for tour in brood]
            ranked = list(dict(ranked).items()) if self.distinct_lengths else ranked
            ranked = sorted(ranked)[: self.size]
            brood = [self._child(ranked, rng) for _ in range(self.brood)]

    def _child(self, ranked: Sequence[Member], rng: Random) -> Tour:
        child = self.selection(ranked, rng)
        if rng.random() < self.crossover_rate:
            child = self.crossover(child, self.selection(ranked, rng), rng)
        return self.mutation(child, rng) if rng.random() < self.mutation_rate else child


@dataclass
class Climber(Search):
    """After `patience` steps without gain, it starts again from a `kick` of its best tour."""

    mutation: Mutation = reversal
    patience: float = math.inf
    kick: Mutation = lambda tour, rng: rng.sample(tour, len(tour))
    heat: float = 0

    def run(self, n: int, length: Length, rng: Random) -> None:
        tour = rng.sample(range(n), n)
        best = now = (length(tour), tour)
        heat, idle = self.heat * now[0] / n, 0
        while True:
            stuck = idle > self.patience
            tour = self.kick(best[1], rng) if stuck else self.mutation(now[1], rng)
            rise = length(tour) - now[0]
            idle = 0 if stuck or rise < 0 else idle + 1
            if stuck or rise < heat * rng.expovariate(1):
                now = (now[0] + rise, tour)
            best, heat = min(best, now), heat * 0.999


def with_a_stranger(tour: Tour, rng: Random) -> Tour:
    return order(tour, rng.sample(tour, len(tour)), rng)


def textbook() -> Iterator[tuple[str, Search]]:
    """Each crossover in each scheme, with the selections and the mutations taken in turn."""
    schemes: dict[str, dict[str, object]] = {
        "generational": {},
        "steady state, cached": {"size": 30, "brood": 1, "elite": 30, "cached": True},
        "200 members": {"size": 200, "brood": 190, "elite": 10, "crossover_rate": 1},
        "6 members, always mutated": {"size": 6, "brood": 6, "elite": 6, "mutation_rate": 1},
        "10 members, seldom crossed": {"size": 10, "brood": 9, "elite": 1, "crossover_rate": 0.2},
        "some local search": {"size": 10, "brood": 10, "elite": 10, "local_search": 50},
        "full 2-opt": {
            "size": 8, "brood": 1, "elite": 8, "local_search": math.inf, "distinct_lengths": True,
        },
    }  # fmt: skip
    selections, mutations = (tournament, roulette, by_rank, truncation), (reversal, swap, insertion)
    for row, (scheme, settings) in enumerate(schemes.items()):
        for turn, crossover in enumerate(CROSSOVERS, row):
            parts = crossover, mutations[turn % 3], selections[turn % 4]
            name = ", ".join([scheme, *(each.__name__ for each in parts)])
            yield name, Genetic(*parts, **settings)  # type: ignore[arg-type]


CROSSOVERS = (
    order, davis_order, slice_first, quarter_order, position_based, partially_mapped, cycle,
    edge_recombination,
)  # fmt: skip
GENETIC = dict(textbook()) | {"the best of 1,000 founders": Genetic(founders=1000)}
# They polish every child of the same two parents, which docs/chance.md states as a limit.
HARD_TO_SEE = {name for name in GENETIC if re.match("(some local|full 2-opt).*truncation", name)}
NOT_GENETIC: dict[str, Search] = {
    "climbing": Climber(),
    "climbing by up to 3 swaps": Climber(several(swap, 3)),
    "climbing by up to 8 reversals": Climber(several(reversal, 8)),
    "climbing by scrambles": Climber(scramble),
    "crossing with a random tour": Climber(with_a_stranger),
    "random restarts": Climber(patience=60),
    "kicks by double bridges": Climber(patience=100, kick=several(double_bridge, 4)),
    "annealing": Climber(heat=0.3),
    "a population, by reversals": Genetic(crossover_rate=0, mutation_rate=1),
    "a population, by up to 4 swaps": Genetic(
        mutation=several(swap, 4), crossover_rate=0, mutation_rate=1
    ),
    "a population, by up to 5 insertions": Genetic(
        mutation=several(insertion, 5), crossover_rate=0, mutation_rate=1
    ),
    "a population, by up to 6 reversals": Genetic(
        mutation=several(reversal, 6), crossover_rate=0, mutation_rate=1
    ),
    "random sampling": Climber(patience=-1),
}
