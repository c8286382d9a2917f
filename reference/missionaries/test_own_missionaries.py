"""Tests of the kind that earn the `own_tests` points."""

from missionaries import crossings, is_safe, lower_bound, narrate, shortest_plan, solve

from searchkit import Graph


def test_the_far_bank_counts():
    assert is_safe((0, 2, 1), 3, 3)
    assert not is_safe((2, 1, 0), 3, 3)


def test_three_loads_can_leave():
    assert sorted(crossings((3, 3, 1), 3, 3, 2, False)) == [(2, 2, 0), (3, 1, 0), (3, 2, 0)]


def test_nobody_is_eaten_in_the_boat():
    assert (3, 0, 0) not in crossings((4, 2, 1), 6, 2, 3, False)


def test_the_bound_counts_the_trip_back():
    assert [lower_bound(state, 2) for state in [(0, 0, 0), (0, 1, 0), (3, 3, 1)]] == [0, 2, 9]


def test_costs_do_not_matter():
    graph = Graph("A", ["C"], [("A", "B", 1), ("B", "C", 1), ("A", "C", 9)])
    assert shortest_plan(graph) == ["A", "C"]


def test_the_classic_and_two_without_a_plan():
    plan = solve(3, 3, 2, False)
    assert (plan[0], plan[-1], len(plan)) == ((3, 3, 1), (0, 0, 0), 12)
    assert solve(4, 4, 2, False) is None
    assert solve(1, 2, 3, False) is None


def test_one_crossing_is_told():
    told = ["(CROSS RIVER WITH 2 MISSIONARIES AND 1 CANNIBALS)", "(MADE IT!)"]
    assert narrate([(2, 1, 1), (0, 0, 0)]) == told
