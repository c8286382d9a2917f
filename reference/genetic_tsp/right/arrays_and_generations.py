"""NumPy arrays, PMX and a gentle tournament. A small elite breeds each generation.

The inversion draws its ends as DEAP's does, so the last city never moves.
"""

import numpy as np


class Spent(Exception):
    pass


class Ledger:
    def __init__(self, length, budget):
        self.length, self.left, self.best = length, budget, (np.inf, None)

    def __call__(self, tour):
        if not self.left:
            raise Spent
        self.left -= 1
        measured = self.length(tour)
        if measured <= self.best[0]:
            self.best = (measured, tour)
        return measured


def tour_length(tour, distance):
    return np.array(distance)[tour, np.roll(tour, 1)].sum()


def mutate(tour, rng):
    new = np.array(tour)
    i, j = sorted((rng.randrange(len(tour)), rng.randrange(len(tour))))
    new[i:j] = new[i:j][::-1].copy()
    return new


def crossover(a, b, rng):
    child = np.asarray(b).tolist()
    for i in range(*sorted(rng.sample(range(len(a)), 2))):
        j = child.index(int(a[i]))
        child[i], child[j] = child[j], child[i]
    return np.array(child)


def select(population, lengths, rng):
    better, worse = sorted(rng.sample(range(len(lengths)), 2), key=lambda i: lengths[i])
    return np.array(population[better if rng.random() < 0.8 else worse])


def evolve(n, length, budget, rng):
    measure = Ledger(length, min(budget, 3000))
    source = np.random.default_rng(rng.getrandbits(64))
    population, lengths = [], []
    children = [source.permutation(n) for _ in range(20)]
    try:
        while True:
            population += children
            lengths += [measure(child) for child in children]
            elite = np.argsort(lengths, kind="stable")[:6]
            population, lengths = [population[i] for i in elite], [lengths[i] for i in elite]
            children = [
                mutate(crossover(select(population, lengths, rng), population[0], rng), rng)
                for _ in range(14)
            ]
    except Spent:
        return measure.best[1]


def anneal(n, length, budget, rng):
    steps = min(budget, 2500)
    measure = Ledger(length, steps)
    tour = np.arange(n)
    current = measure(tour)
    for temperature in np.geomspace(0.2, 0.01, steps - 1) * current / n:
        new = mutate(tour, rng)
        measured = measure(new)
        if rng.random() < np.exp(min(0, (current - measured) / temperature)):
            tour, current = new, measured
    return measure.best[1]
