"""Tests of the kind that earn the `own_tests` points."""

from random import Random

import pytest
from genetic_tsp import anneal, crossover, evolve, mutate, select, tour_length
from tsp_maps import DISTANCE


def length(tour):
    return tour_length(tour, DISTANCE)


def test_operators_make_tours():
    rng = Random(1)
    child = crossover([0, 1, 2, 3, 4], [3, 1, 4, 0, 2], rng)
    assert sorted(mutate(child, rng)) == [0, 1, 2, 3, 4]


def test_a_population_of_one():
    assert select([[0, 1, 2, 3]], [7], Random(1)) == [0, 1, 2, 3]


@pytest.mark.parametrize("distinct", [True, False])
def test_evolve_solves_five_cities(distinct):
    assert length(evolve(5, length, 500, Random(1), distinct=distinct)) == 1045


def test_anneal_solves_five_cities():
    assert length(anneal(5, length, 500, Random(1))) == 1045
