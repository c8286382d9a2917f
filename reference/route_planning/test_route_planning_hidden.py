"""The hidden checks: the same promises, on more places, larger trips and another network."""

from hypothesis import strategies as st
from planning_bounds import (
    expect_costs,
    expect_landmark_bounds,
    expect_straight_lines,
    expect_travel_time,
)
from planning_cases import flights, route, smaller_trips, trips
from planning_runs import across_network, expect_best_route, expect_no_waste, from_both_ends
from road_networks import Trip

from searchkit.checks import Cases, check
from searchkit.search import (
    expect_cheapest,
    expect_no_state_twice,
    expect_within_best_cost,
    graphs,
    search,
    smaller_graphs,
)

# Costs far from 1 show up a made-up infinity, and a tolerance that is too coarse.
EXTREMES = [
    Trip("S", "G", route("SG", 5 * unit) + route("SABG", unit, 2 * unit, unit))
    for unit in (10**12, 2**-30)
]
FLIGHTS = Cases(flights(), 20)
DRIVES = Cases(st.tuples(flights(), st.integers(5, 400)), 10)
WITH_LANDMARKS = Cases(graphs((7, 10)), 4, smaller=smaller_graphs)
LARGER = Cases(graphs((16, 24)), 10, fixed=EXTREMES, smaller=smaller_graphs)
CONSISTENT_H = Cases(
    graphs((16, 24), estimates="consistent"), 10, fixed=EXTREMES, smaller=smaller_graphs
)
TRIPS = Cases(trips((16, 24), informed=False), 25, fixed=EXTREMES, smaller=smaller_trips)
INFORMED_TRIPS = Cases(trips((16, 24), informed=True), 25, fixed=EXTREMES, smaller=smaller_trips)
NETWORK = Cases(fixed=[(12, 2, 13, 130), (12, 3, 131, 25), (48, 2, 250, 1870)])


@check("straight_line", "answer", FLIGHTS)
def test_more_straight_lines(solution, flight):
    """straight_line returns the great-circle distance in kilometres, to a metre."""
    expect_straight_lines(solution, [flight])


@check("travel_time", "answer", DRIVES)
def test_more_travel_times(solution, drive):
    """travel_time returns the minutes that the straight line takes at the highest speed."""
    expect_travel_time(solution, *drive)


@check("costs_from_start", "answer", LARGER)
def test_costs_in_larger_graphs(solution, graph):
    """costs_from_start maps every state that can be reached to its cheapest cost."""
    expect_costs(search(solution, "costs_from_start", graph))


@check("costs_from_start", "effort", LARGER)
def test_costs_effort_in_larger_graphs(solution, graph):
    """costs_from_start expands no state twice."""
    expect_no_state_twice(search(solution, "costs_from_start", graph))


@check("landmark_bound", "answer", WITH_LANDMARKS)
def test_landmark_bound_in_larger_graphs(solution, graph):
    """landmark_bound never overestimates, and is as high as every triangle inequality proves."""
    expect_landmark_bounds(solution, graph)


@check("a_star", "answer", CONSISTENT_H)
def test_a_star_on_larger_graphs(solution, graph):
    """With a consistent h, a_star returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "effort", CONSISTENT_H)
def test_a_star_effort_on_larger_graphs(solution, graph):
    """With a consistent h, a_star expands no state twice, and none with g* + h above C*."""
    run = search(solution, "a_star", graph, informed=True)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("bidirectional_dijkstra", "answer", TRIPS)
def test_bidirectional_dijkstra_on_larger_trips(solution, trip):
    """bidirectional_dijkstra returns a cheapest path, or None if there is none."""
    expect_best_route(from_both_ends(solution, "bidirectional_dijkstra", trip))


@check("bidirectional_dijkstra", "answer", NETWORK)
def test_bidirectional_dijkstra_in_other_networks(solution, which):
    """bidirectional_dijkstra finds a cheapest route through thousands of junctions."""
    expect_cheapest(across_network(solution, "bidirectional_dijkstra", which))


@check("bidirectional_dijkstra", "effort", TRIPS)
def test_bidirectional_dijkstra_effort_on_larger_trips(solution, trip):
    """bidirectional_dijkstra expands no state twice from one end, and stops in time."""
    expect_no_waste(from_both_ends(solution, "bidirectional_dijkstra", trip), informed=False)


@check("bidirectional_a_star", "answer", INFORMED_TRIPS)
def test_bidirectional_a_star_on_larger_trips(solution, trip):
    """With consistent estimates, bidirectional_a_star returns a cheapest path, or None."""
    expect_best_route(from_both_ends(solution, "bidirectional_a_star", trip))


@check("bidirectional_a_star", "answer", NETWORK)
def test_bidirectional_a_star_in_other_networks(solution, which):
    """bidirectional_a_star finds a cheapest route through thousands of junctions."""
    expect_cheapest(across_network(solution, "bidirectional_a_star", which))


@check("bidirectional_a_star", "effort", INFORMED_TRIPS)
def test_bidirectional_a_star_effort_on_larger_trips(solution, trip):
    """bidirectional_a_star expands no state twice from one end, and stops in time."""
    expect_no_waste(from_both_ends(solution, "bidirectional_a_star", trip), informed=True)
