"""Tests of the kind that earn the `own_tests` points."""

from itertools import pairwise

import pytest
from road_networks import SPEEDS, Trip, network_trip
from route_planning import (
    a_star,
    bidirectional_a_star,
    bidirectional_dijkstra,
    costs_from_start,
    landmark_bound,
    straight_line,
    travel_time,
)


def every_route(trip):
    informed = bidirectional_a_star(trip, trip.to_goal, trip.from_start)
    return [a_star(trip, trip.h), bidirectional_dijkstra(trip), informed]


def test_a_degree_of_latitude():
    assert straight_line((45, 0), (46, 0)) == pytest.approx(111.195, abs=0.001)
    assert travel_time((45, 0), (46, 0), SPEEDS) == pytest.approx(55.6, abs=0.01)


def test_every_search_finds_the_cheapest_cost():
    trip = network_trip(8, 0, 0, 63)
    for path in every_route(trip):
        cost = sum(dict(trip.successors(a))[b] for a, b in pairwise(path))
        assert cost == costs_from_start(trip)[63]


def test_no_search_drives_up_a_one_way_street():
    assert every_route(Trip("S", "G", [("G", "S", 1)])) == [None] * 3


def test_a_landmark_behind_or_beyond_gives_a_bound():
    assert landmark_bound("A", "B", [({"A": 1, "B": 4}, {}), ({}, {"A": 7, "B": 2})]) == 5
