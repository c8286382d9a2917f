"""The model answers of `genetic_tsp`, recomputed."""

import itertools
import runpy
import sys
from functools import partial
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

NAME = "genetic_tsp"
BUDGET = 4000


@pytest.fixture(scope="module")
def tsp(reference):
    return reference(NAME)


@pytest.fixture
def row(course, tsp, monkeypatch):
    """`row(search)` is a row of the experiment's table."""
    monkeypatch.setitem(sys.modules, NAME, tsp)
    lab = SimpleNamespace(**runpy.run_path(course.assignments[NAME].folder / "experiment.py"))
    maps = [lab.solved_map(lab.N, Random(f"map {number}")) for number in range(3)]

    def row(search, budget=BUDGET):
        runs = [lab.run(search, points, budget, seed) for seed, (points, _) in enumerate(maps)]
        optima = [lab.Country(points).length(best) for points, best in maps]
        mean = fmean(min(run.lengths) / optimum for run, optimum in zip(runs, optima))
        return SimpleNamespace(
            mean=f"{mean:.2f}",
            variety=round(fmean(run.variety for run in runs)),
            last_gain=fmean(run.last_gain() for run in runs),
        )

    return row


@pytest.fixture(scope="module")
def crossovers(course, tsp):
    files = {
        "pmx": "arrays_and_generations",
        "cycle": "beginner_weak_operators",
        "edge": "tuples_and_memory",
    }
    return {"order": tsp.crossover} | {
        name: runpy.run_path(course.reference(NAME) / "right" / f"{file}.py")["crossover"]
        for name, file in files.items()
    }


def random_pairs(rng):
    return [(rng.sample(range(20), 20), rng.sample(range(20), 20)) for _ in range(100)]


@pytest.mark.slow
def test_diversity(tsp, row, crossovers, model_answer):
    def setting(budget=BUDGET, **changes):
        return row(partial(tsp.evolve, **changes), budget)

    text = model_answer(NAME, "diversity")
    assert tsp.evolve.__kwdefaults__ == {"size": 40, "mutation_rate": 0.5, "distinct": True}
    usual, small, large = setting(), setting(size=10), setting(size=200)
    assert f"average {usual.mean} times the optimum" in text
    assert small.mean == usual.mean and small.last_gain < usual.last_gain
    assert f"only {large.mean}: the budget buys it just {BUDGET // 200} generations" in text
    assert large.variety == 200 and large.last_gain > BUDGET - 200
    assert setting(3 * BUDGET, size=200).mean == usual.mean

    never, always = setting(mutation_rate=0), setting(mutation_rate=1)
    assert f"No mutation gives {never.mean}, with only {never.variety} of the last 200" in text
    assert f"keeps {always.variety} different" in text
    assert f"good children, and gives {always.mean}" in text
    copies = setting(distinct=False)
    assert f"from {usual.variety} to {copies.variety}, and gives {copies.mean}" in text
    assert setting(mutation_rate=0, distinct=False).variety == 1

    rng = Random(1)
    for crossover, (a, _) in itertools.product(crossovers.values(), random_pairs(rng)):
        assert tsp.edges(crossover(a, a, rng)) == tsp.edges(a)
    new = [
        len(tsp.edges(tsp.crossover(a, b, rng)) - tsp.edges(a) - tsp.edges(b))
        for a, b in random_pairs(rng)
    ]
    assert 0 < fmean(new) < 10


@pytest.mark.slow
def test_uphill(tsp, row, model_answer, monkeypatch):
    def kept_at(temperature):
        """The table's mean, and for each mutation its rise and whether it was taken."""
        steps, tried = [], []

        def mutate(tour, rng):
            tried.append((tour, tsp.mutate(tour, rng)))
            return tried[-1][1]

        def search(n, length, budget, rng):
            known = {}
            tried.clear()

            def measure(tour):
                known[tuple(tour)] = length(tour)
                return known[tuple(tour)]

            best = tsp.anneal(n, measure, budget, rng)
            for (old, new), (after, _) in itertools.pairwise(tried):
                steps.append((known[tuple(new)] - known[tuple(old)], after is new))
            return best

        changes = {"HOTTEST": temperature, "COLDEST": temperature, "mutate": mutate}
        with monkeypatch.context() as patch:
            for name, value in changes.items():
                patch.setitem(tsp.anneal.__globals__, name, value)
            return row(search).mean, steps

    (cold, climb), (hot, walk) = kept_at(1e-12), kept_at(1e12)
    assert all(taken == (rise <= 0) for rise, taken in climb)
    assert all(taken for _, taken in walk)
    figures = f"{row(tsp.anneal).mean} times the optimum, {cold} when kept cold and {hot} when"
    assert figures in model_answer(NAME, "uphill")


def test_cut_and_splice(tsp, crossovers, model_answer):
    from tsp_maps import CITIES

    text = model_answer(NAME, "cut_and_splice")
    a, b = [0, 2, 4, 1, 3], [2, 1, 0, 3, 4]
    child = a[:2] + b[2:]
    twice, never = (CITIES[pick(range(5), key=child.count)] for pick in (max, min))
    assert f"Cut {a} and {b} after two" in text
    assert f"{child}, which visits {twice} twice and {never} never" in text
    cuts = SimpleNamespace(sample=lambda *_: [1, 3])
    assert f"Keeping 2, 4 gives {tsp.crossover(a, b, cuts)}" in text
    for other in map(list, itertools.permutations(range(5))):
        assert (len(set(a[:2] + other[2:])) == 5) == (set(a[:2]) == set(other[:2]))

    rng, cuts = Random(1), SimpleNamespace(sample=lambda *_: [5, 12])
    inherited = []
    for a, b in random_pairs(rng):
        child = list(crossovers["pmx"](a, b, cuts))
        assert child[5:12] == a[5:12]
        assert all(child[i] == b[i] for i in (*range(5), *range(12, 20)) if b[i] not in a[5:12])
        assert all(city in pair for city, *pair in zip(crossovers["cycle"](a, b, rng), a, b))
        child = crossovers["edge"](a, b, rng)
        inherited.append(len(tsp.edges(child) & (tsp.edges(a) | tsp.edges(b))))
    assert fmean(inherited) > 18


@pytest.mark.parametrize("n", [4, 60, 61, 300])
def test_edge_bits_are_the_edges_and_need_no_table_for_a_long_tour(reference, n):
    reference("genetic_tsp")
    from genetic_tsp_checks import tours

    tour = [*range(0, n, 2), *range(1, n, 2)]
    tours._bits.cache_clear()
    assert tours.edge_bits(tour) == sum(1 << a * n + b for a, b in tours.edges(tour))
    assert tours._bits.cache_info().currsize == (n <= 60)
