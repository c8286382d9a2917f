"""Tuples, with insertion, edge recombination and ranks. No tour is measured twice.

The insertion is the textbook's: one city goes just after an earlier one, so the first never moves.
"""

import functools
import itertools
import math


def tour_length(tour, distance):
    return math.fsum(distance[b][a] for a, b in itertools.pairwise((*tour, tour[0])))


def mutate(tour, rng):
    cities = list(tour)
    first, second = sorted(rng.sample(range(len(tour)), 2))
    cities.insert(first + 1, cities.pop(second))
    return tuple(cities)


def crossover(a, b, rng):
    links = {city: set() for city in a}
    for parent in (a, b):
        for i, city in enumerate(parent):
            links[city].add(parent[i - 1])
            links[parent[i - 1]].add(city)
    child = [rng.choice(a)]
    while len(links) > 1:
        onward = links.pop(child[-1])
        for city in onward:
            links[city].discard(child[-1])
        child.append(min(onward or links, key=lambda city: len(links[city]) + rng.random()))
    return tuple(child)


def select(population, lengths, rng):
    ranked = sorted(range(len(lengths)), key=lambda i: -lengths[i])
    return tuple(population[rng.choices(ranked, range(1, len(ranked) + 1))[0]])


def evolve(n, length, budget, rng):
    length = functools.cache(length)
    population = [tuple(rng.sample(range(n), n)) for _ in range(20)]
    for _ in range(min(budget, 2000) // 20 - 1):
        lengths = [length(tour) for tour in population]
        for _ in range(20):
            child = select(population[: len(lengths)], lengths, rng)
            if rng.random() < 0.2:
                child = crossover(child, select(population[: len(lengths)], lengths, rng), rng)
            population.append(mutate(child, rng))
        population = sorted(set(population), key=length)[:10]
    return population[0]


def anneal(n, length, budget, rng):
    length = functools.cache(length)
    samples = [tuple(rng.sample(range(n), n)) for _ in range(10)]
    tour = best = min(samples, key=length)
    heat = (max(map(length, samples)) - length(best)) / 15
    steps = min(budget, 3000) - len(samples)
    for left in range(steps, 0, -1):
        new = mutate(tour, rng)
        if length(new) - length(tour) <= heat * left / steps * rng.expovariate(1):
            tour = new
        best = min(best, new, key=length)
    return best
