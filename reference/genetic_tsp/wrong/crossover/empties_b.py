"""Removes cities from the second parent itself."""


def crossover(a, b, rng):
    head = a[: rng.randrange(1, len(a))]
    for city in head:
        b.remove(city)
    return head + b
