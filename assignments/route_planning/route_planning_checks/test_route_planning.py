"""The public checks. Each states a promise that your code must keep."""

from hypothesis import strategies as st
from road_networks import network, network_trip

from route_planning_checks.bounds import (
    expect_costs,
    expect_landmark_bounds,
    expect_straight_lines,
    expect_travel_time,
)
from route_planning_checks.cases import (
    CORNERS,
    DEGREE,
    INFORMED_CORNERS,
    WILD_GOOSE_CHASE,
    crowded,
    flights,
    route,
    smaller_trips,
    trips,
)
from route_planning_checks.pictures import Sweep, on_the_map
from route_planning_checks.runs import (
    across_network,
    expect_best_route,
    expect_no_waste,
    expect_shared_work,
    from_both_ends,
)
from searchkit import Graph
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.search import (
    cases,
    expect_any_path,
    expect_cheapest,
    graphs,
    questions,
    search,
    smaller_graphs,
)

KNOWN_FLIGHTS = [
    ((0, 0), (1, 0), DEGREE),
    ((0, 0), (0, 90), 90 * DEGREE),
    ((0, 179), (0, -179), 2 * DEGREE),
    ((60, 0), (60, 180), 60 * DEGREE),
    ((0, 0), (45, 90), 90 * DEGREE),
    ((-30, 20), (45, 20), 75 * DEGREE),
]
FLIGHTS = Cases(flights(), 15, fixed=KNOWN_FLIGHTS)
STANDING_STILL = [((latitude, 5), (latitude, 5), 0) for latitude in range(-90, 91)]
DRIVES = Cases(
    st.tuples(flights(), st.sampled_from([120, 90, 40, 310])),
    10,
    fixed=[(flight, top) for flight in KNOWN_FLIGHTS for top in (120, 130)],
)

# Here the goals of a graph are its landmarks.
WITH_LANDMARKS = Cases(
    graphs((4, 7)),
    6,
    fixed=[
        Graph("A", ["L"], route("LABAL", 1, 2, 2, 1)),
        Graph("A", ["L"], route("LABL", 1, 2, 4)),
        Graph("A", ["L"], route("LAB", 1, 2)),
        Graph("A", ["L"], route("ABL", 2, 1)),
        Graph("A", ["L"], route("ABLB", 1, 5, 5)),
        Graph("A", [], route("AB", 1)),
        Graph("A", ["K", "L"], route("ABL", 2, 1) + route("AK", 1) + route("BK", 1)),
        Graph("A", ["L", "K"], route("KABL", 1, 2, 1)),
    ],
    smaller=smaller_graphs,
)

FINITE = cases.finite(12, corners=True)
TRIPS = Cases(
    trips((8, 16), informed=False), 25, fixed=[*CORNERS, WILD_GOOSE_CHASE], smaller=smaller_trips
)
INFORMED_TRIPS = Cases(
    trips((8, 16), informed=True), 25, fixed=[*CORNERS, *INFORMED_CORNERS], smaller=smaller_trips
)
CROWDED = Cases(fixed=[crowded()])
NETWORK = Cases(fixed=[(6, 1, 0, 35), (45, 1, 322, 1700)])


@check("straight_line", "answer", FLIGHTS)
def test_straight_line(solution, flight):
    """straight_line returns the great-circle distance in kilometres, to a metre."""
    expect_straight_lines(solution, [flight])


@check("straight_line", "answer")
def test_straight_line_to_the_same_place(solution):
    """The distance from a place to itself is 0."""
    expect_straight_lines(solution, STANDING_STILL)


@check("travel_time", "answer", DRIVES)
def test_travel_time(solution, drive):
    """travel_time returns the minutes that the straight line takes at the highest speed."""
    expect_travel_time(solution, *drive)


@check("costs_from_start", "answer", FINITE)
def test_costs_from_start(solution, graph):
    """costs_from_start maps every state that can be reached to its cheapest cost."""
    expect_costs(search(solution, "costs_from_start", graph))


@check("costs_from_start", "answer", NETWORK)
def test_costs_in_a_network(solution, which):
    """costs_from_start works on a network of thousands of junctions."""
    expect_costs(across_network(solution, "costs_from_start", which))


test_costs_from_start_repeats_nothing = reuse(
    questions.repeats_nothing, FINITE, question="costs_from_start"
)


@check("landmark_bound", "answer", WITH_LANDMARKS)
def test_landmark_bound(solution, graph):
    """landmark_bound never overestimates, and is as high as every triangle inequality proves."""
    expect_landmark_bounds(solution, graph)


# Other assignments ask for this too. Its promises are in searchkit/search/questions.py.
test_a_star = questions.A_STAR


@check("a_star", "answer", NETWORK)
def test_a_star_in_a_network(solution, which):
    """{question} finds a cheapest route through thousands of junctions."""
    expect_cheapest(across_network(solution, solution.question, which))


@check("bidirectional_dijkstra", "answer", TRIPS)
def test_bidirectional_dijkstra_is_cheapest(solution, trip):
    """bidirectional_dijkstra returns a cheapest path, or None if there is none."""
    expect_best_route(from_both_ends(solution, solution.question, trip))


test_bidirectional_dijkstra_in_a_network = reuse(
    test_a_star_in_a_network, NETWORK, question="bidirectional_dijkstra"
)


@check("bidirectional_dijkstra", "effort", TRIPS)
def test_bidirectional_dijkstra_stops_in_time(solution, trip):
    """bidirectional_dijkstra expands no state twice from one end, and stops in time."""
    expect_no_waste(from_both_ends(solution, "bidirectional_dijkstra", trip), informed=False)


@check("bidirectional_dijkstra", "effort", CROWDED)
def test_bidirectional_dijkstra_uses_both_ends(solution, trip):
    """On a trip that looks alike from both ends, each end makes a tenth of the expansions."""
    expect_shared_work(from_both_ends(solution, solution.question, trip))


test_bidirectional_a_star_is_cheapest = reuse(
    test_bidirectional_dijkstra_is_cheapest,
    INFORMED_TRIPS,
    question="bidirectional_a_star",
    promise="With consistent estimates, bidirectional_a_star returns a cheapest path, or None.",
)


test_bidirectional_a_star_in_a_network = reuse(
    test_a_star_in_a_network, NETWORK, question="bidirectional_a_star"
)


@check("bidirectional_a_star", "effort", INFORMED_TRIPS)
def test_bidirectional_a_star_stops_in_time(solution, trip):
    """bidirectional_a_star expands no state twice from one end, and stops in time."""
    expect_no_waste(from_both_ends(solution, "bidirectional_a_star", trip), informed=True)


test_bidirectional_a_star_uses_both_ends = reuse(
    test_bidirectional_dijkstra_uses_both_ends, CROWDED, question="bidirectional_a_star"
)


@showcase("bidirectional_dijkstra")
def show_two_waves(solution):
    run = from_both_ends(solution, "bidirectional_dijkstra", network_trip(16, 0, 83, 188))
    path = [int(junction) for junction in expect_any_path(run)]
    sweep = Sweep("bidirectional_dijkstra", *run.sides, path)
    return on_the_map("Your search from both ends", network(16, 0), [sweep])
