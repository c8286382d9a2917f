"""A memetic algorithm: full 2-opt on every tour, and no two members of one length.

Its mutation reverses between the handout's two cuts, so the last city never moves.
"""

import contextlib
import itertools
import math


class Spent(Exception):
    pass


def tour_length(tour, distance):
    return sum(distance[a][b] for a, b in zip(tour, tour[1:] + tour[:1]))


def mutate(tour, rng):
    i, j = sorted(rng.sample(range(len(tour)), 2))
    return tour[:i] + tour[i:j][::-1] + tour[j:]


def crossover(a, b, rng):
    i, j = sorted(rng.sample(range(len(a)), 2))
    kept = set(a[i:j])
    child = a[i:j] + [city for city in b[j:] + b[:j] if city not in kept]
    return child[-i:] + child[:-i]


def select(population, lengths, rng):
    return min(rng.sample(list(zip(lengths, population)), min(2, len(lengths) // 2 + 1)))[1]


def evolve(n, length, budget, rng):
    measured = []

    def measure(tour):
        if len(measured) == budget:
            raise Spent
        measured.append((length(tour), tour))
        return measured[-1]

    def two_opt(tour):
        (shortest, tour), before = measure(tour), math.inf
        while shortest < before:
            before = shortest
            for i, j in itertools.combinations(range(n), 2):
                km, new = measure(tour[:i] + tour[i : j + 1][::-1] + tour[j + 1 :])
                if km < shortest:
                    shortest, tour = km, new
        return shortest, tour

    with contextlib.suppress(Spent):
        members = dict(two_opt(rng.sample(range(n), n)) for _ in range(6))
        while True:
            lengths, population = zip(*sorted(members.items())[:6])
            a, b = (select(population, lengths, rng) for _ in range(2))
            members.update([two_opt(mutate(crossover(a, b, rng), rng))])
    return min(measured)[1]


def anneal(n, length, budget, rng):
    tour = rng.sample(range(n), n)
    best = now = (length(tour), tour)
    heat, steps = now[0] / n / 3, min(budget, 3000) - 1
    for _ in range(steps):
        tour = mutate(now[1], rng)
        if (km := length(tour)) - now[0] <= -heat * math.log(1 - rng.random()):
            now = (km, tour)
        best, heat = min(best, now), heat * 0.03 ** (1 / steps)
    return best[1]
