"""A slow beginner's style, with weak operators: one swap, cycle crossover and roulette."""

import math


def tour_length(tour, distance):
    total = 0
    for i in range(len(tour) - 1):
        total = total + distance[tour[i]][tour[i + 1]]
    return total + distance[tour[-1]][tour[0]]


def mutate(tour, rng):
    new = list(tour)
    i = rng.randint(0, len(tour) - 1)
    j = rng.randint(0, len(tour) - 1)
    new[i], new[j] = new[j], new[i]
    return new


def crossover(a, b, rng):
    child = list(b)
    i = 0
    while True:
        child[i] = a[i]
        i = a.index(b[i])
        if i == 0:
            return child


def select(population, lengths, rng):
    total = 0
    for length in lengths:
        total = total + 1 / length
    spin = rng.random() * total
    for i in range(len(population)):
        spin = spin - 1 / lengths[i]
        if spin <= 0:
            return list(population[i])
    return list(population[-1])


def evolve(n, length, budget, rng):
    population = []
    lengths = []
    for _ in range(50):
        tour = list(range(n))
        rng.shuffle(tour)
        population.append(tour)
        lengths.append(length(tour))
    for _ in range(budget - 50):
        child = crossover(select(population, lengths, rng), select(population, lengths, rng), rng)
        child = mutate(child, rng)
        child_length = length(child)
        worst = lengths.index(max(lengths))
        if child_length < lengths[worst]:
            population[worst] = child
            lengths[worst] = child_length
    print("best", min(lengths))
    return population[lengths.index(min(lengths))]


def anneal(n, length, budget, rng):
    tour = list(range(n))
    tour_length_now = length(tour)
    best = tour
    best_length = tour_length_now
    temperature = 100
    known = {}
    for _ in range(budget - 1):
        new = mutate(tour, rng)
        if tuple(new) not in known:
            known[tuple(new)] = length(new)
        new_length = known[tuple(new)]
        if new_length < best_length:
            best = new
            best_length = new_length
        change = new_length - tour_length_now
        if change < 0 or rng.random() < math.exp(-change / temperature):
            tour = new
            tour_length_now = new_length
        temperature = max(temperature * 0.995, 0.01)
    return best
