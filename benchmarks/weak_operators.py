"""Right functions for genetic_tsp that come closer to its thresholds than the sample solutions'."""

from collections.abc import Callable, Collection, Sequence
from random import Random

Tour = list[int]


def swap_neighbours(tour: Tour, rng: Random) -> Tour:
    new, i = list(tour), rng.randrange(len(tour))
    new[i - 1], new[i] = new[i], new[i - 1]
    return new


def swap_six_times_in_ten(tour: Tour, rng: Random) -> Tour:
    new, (i, j) = list(tour), rng.sample(range(len(tour)), 2)
    if rng.random() < 0.6:
        new[i], new[j] = new[j], new[i]
    return new


def reverse_inside(tour: Tour, rng: Random) -> Tour:
    """It moves neither the first city nor the last."""
    i, j = sorted(rng.sample(range(1, len(tour)), 2))
    return tour[:i] + tour[i:j][::-1] + tour[j:]


def _keep(a: Tour, positions: Collection[int], b: Tour) -> Tour:
    """`a` at those positions, and its other cities in `b`'s order."""
    kept = {a[i] for i in positions}
    rest = (city for city in b if city not in kept)
    return [city if city in kept else next(rest) for city in a]


def one_point_order(a: Tour, b: Tour, rng: Random) -> Tour:
    return _keep(a, range(rng.randrange(len(a) + 1)), b)


def wrapping_order(a: Tour, b: Tour, rng: Random) -> Tour:
    i, j = sorted((rng.randrange(len(a)), rng.randrange(len(a))))
    child = _keep(a[j:] + a[:j], range(len(a) - (j - i), len(a)), b[j:] + b[:j])
    return child[-j:] + child[:-j]


def uniform_order(a: Tour, b: Tour, rng: Random) -> Tour:
    return _keep(a, [i for i in range(len(a)) if rng.random() < 0.5], b)


def alternating_cycles(a: Tour, b: Tour, _rng: Random) -> Tour:
    child: dict[int, int] = {}
    for i in range(len(a)):
        if i not in child:
            while i not in child:
                child[i], i = a[i], a.index(b[i])
            a, b = b, a
    return [child[i] for i in range(len(a))]


def lenient_tournament(population: Sequence[Tour], lengths: Sequence[int], rng: Random) -> Tour:
    """Of two, drawn with replacement, the shorter wins three times in four."""
    better, worse = sorted(rng.choices(range(len(lengths)), k=2), key=lengths.__getitem__)
    return population[better if rng.random() < 0.75 else worse]


def tournament_of_twenty(population: Sequence[Tour], lengths: Sequence[int], rng: Random) -> Tour:
    return population[min(rng.choices(range(len(lengths)), k=20), key=lengths.__getitem__)]


def plain_generations(n: int, length: Callable[[Tour], int], budget: int, rng: Random) -> Tour:
    """A textbook genetic algorithm: tournaments of three, one swap, and two survivors in fifty."""
    population = [rng.sample(range(n), n) for _ in range(50)]
    ranked = sorted((length(tour), tour) for tour in population)
    for _ in range((budget - 50) // 48):
        parents = [min(rng.choices(ranked, k=3))[1] for _ in range(2 * 48)]
        brood = [
            swap_six_times_in_ten(wrapping_order(a, b, rng), rng)
            for a, b in zip(parents[::2], parents[1::2])
        ]
        ranked = sorted(ranked[:2] + [(length(child), child) for child in brood])
    return ranked[0][1]


WEAK: dict[str, list[Callable[..., Tour]]] = {
    "mutate": [swap_neighbours, swap_six_times_in_ten, reverse_inside],
    "crossover": [one_point_order, wrapping_order, uniform_order, alternating_cycles],
    "select": [lenient_tournament, tournament_of_twenty],
    "evolve": [plain_generations],
}
