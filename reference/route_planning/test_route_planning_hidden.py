"""The hidden checks: the same promises, on more places, larger trips and another network."""

import hidden_searches as shared
from hypothesis import strategies as st
from road_networks import Trip
from route_planning_checks import test_route_planning as public
from route_planning_checks.cases import flights, route, smaller_trips, trips

from searchkit.checks import Cases, reuse
from searchkit.search import graphs, smaller_graphs

# Costs far from 1 show up a made-up infinity, and a tolerance that is too coarse.
EXTREMES = [
    Trip("S", "G", route("SG", 5 * unit) + route("SABG", unit, 2 * unit, unit))
    for unit in (10**12, 2**-30)
]
FLIGHTS = Cases(flights(), 20)
DRIVES = Cases(st.tuples(flights(), st.integers(5, 400)), 10)
WITH_LANDMARKS = Cases(graphs((7, 10)), 4, smaller=smaller_graphs)
LARGER = Cases(graphs((16, 24)), 10, fixed=EXTREMES, smaller=smaller_graphs)
TRIPS = Cases(trips((16, 24), informed=False), 25, fixed=EXTREMES, smaller=smaller_trips)
INFORMED_TRIPS = Cases(trips((16, 24), informed=True), 25, fixed=EXTREMES, smaller=smaller_trips)
NETWORK = Cases(fixed=[(12, 2, 13, 130), (12, 3, 131, 25), (48, 2, 250, 1870)])


MORE_CASES = [
    *shared.A_STAR,
    reuse(public.test_costs_from_start_repeats_nothing, LARGER),
    reuse(public.test_a_star_in_a_network, NETWORK),
    reuse(public.test_straight_line, FLIGHTS),
    reuse(public.test_travel_time, DRIVES),
    reuse(public.test_costs_from_start, LARGER),
    reuse(public.test_landmark_bound, WITH_LANDMARKS),
    reuse(public.test_bidirectional_dijkstra_is_cheapest, TRIPS),
    reuse(public.test_bidirectional_dijkstra_in_a_network, NETWORK),
    reuse(public.test_bidirectional_dijkstra_stops_in_time, TRIPS),
    reuse(public.test_bidirectional_a_star_is_cheapest, INFORMED_TRIPS),
    reuse(public.test_bidirectional_a_star_in_a_network, NETWORK),
    reuse(public.test_bidirectional_a_star_stops_in_time, INFORMED_TRIPS),
]
