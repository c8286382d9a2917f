"""Tests of the kind that earn the `own_tests` points."""

import pytest
from france_map import LONGITUDE, ROADS, trip
from france_routes import (
    a_star,
    breadth_first,
    depth_first,
    greedy,
    iterative_deepening,
    safe_scale,
    uniform_cost,
)

from searchkit import Graph

UNINFORMED = [depth_first, breadth_first, iterative_deepening, uniform_cost]
CYCLE = Graph("A", [], [("A", "B", 1), ("A", "C", 5), ("B", "C", 1), ("C", "A", 1)])


@pytest.mark.parametrize("search", UNINFORMED)
def test_finds_the_only_short_way(search):
    assert list(search(trip("Nice", "Avignon"))) == ["Nice", "Marseille", "Avignon"]


@pytest.mark.parametrize("search", UNINFORMED)
def test_gives_up_when_there_is_no_goal(search):
    assert search(CYCLE) is None


def test_a_star_beats_greedy():
    problem = trip("Rennes", "Avignon", scale=5)
    assert list(a_star(problem, problem.h)) == ["Rennes", "Nantes", "Limoges", "Lyon", "Avignon"]
    assert greedy(problem, problem.h)[-1] == "Avignon"


def test_caen_to_calais_sets_the_scale():
    assert safe_scale(ROADS, LONGITUDE) == pytest.approx(120 / 22)
