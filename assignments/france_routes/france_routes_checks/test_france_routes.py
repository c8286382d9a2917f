"""The public checks. Each states a promise that your code must keep."""

from france_map import LONGITUDE, ROADS, trip

from france_routes_checks.cases import expect_largest_safe_scale, road_maps, smaller_maps
from france_routes_checks.pictures import replay
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.search import (
    cases,
    expect_any_path,
    expect_cheapest,
    expect_deepening_passes,
    expect_no_state_twice,
    expect_within_best_cost,
    graphs,
    questions,
    search,
    search_for_answer,
    smaller_graphs,
)

RENNES_TO_AVIGNON = trip("Rennes", "Avignon")
WITH_ESTIMATES = trip("Rennes", "Avignon", scale=5)

FINITE = cases.finite(20, corners=True)
INFINITE = cases.infinite(4)
TREES = cases.walks(6)
FEW_PATHS = Cases(graphs((7, 11), most_paths=40), 10, fixed=cases.CORNERS, smaller=smaller_graphs)
LONG_ROAD = ({"A": {"B": 5000}, "B": {"A": 5000}}, {"A": 1, "B": -2})
SAME_LONGITUDE = ({"A": {"B": 3, "C": 7}, "B": {"A": 3}, "C": {"A": 7}}, {"A": 0, "B": 0, "C": 2})
MAPS = Cases(
    road_maps(6), 12, fixed=[LONG_ROAD, SAME_LONGITUDE, (ROADS, LONGITUDE)], smaller=smaller_maps
)


# Other assignments ask for these too. Their promises are in searchkit/search/questions.py.
test_depth_first = questions.DEPTH_FIRST
test_breadth_first = questions.BREADTH_FIRST
test_greedy = questions.GREEDY
test_a_star = questions.A_STAR_REOPENING

test_iterative_deepening_takes_fewest_steps = reuse(
    questions.takes_fewest_steps, FEW_PATHS, INFINITE, question="iterative_deepening"
)


@check("iterative_deepening", "effort", TREES)
def test_iterative_deepening_makes_passes(solution, tree):
    """On a tree, iterative_deepening makes depth-first passes under a limit that grows by one."""
    expect_deepening_passes(search(solution, "iterative_deepening", tree))


@check("uniform_cost", "answer", FINITE, INFINITE)
def test_uniform_cost_is_cheapest(solution, graph):
    """uniform_cost returns a cheapest path, or None if there is none."""
    expect_cheapest(search_for_answer(solution, "uniform_cost", graph))


@check("uniform_cost", "effort", FINITE)
def test_uniform_cost_wastes_nothing(solution, graph):
    """uniform_cost expands no state twice, and none that costs more than the cheapest goal."""
    run = search(solution, "uniform_cost", graph)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("safe_scale", "answer", MAPS)
def test_safe_scale_is_admissible_and_largest(solution, road_map):
    """safe_scale returns the largest scale that overestimates the drive between no two cities."""
    expect_largest_safe_scale(solution, road_map)


def _on_the_map(function, problem):
    def draw(solution):
        run = search(solution, function, problem, informed=function == "a_star")
        title = f"Your {function} from Rennes to Avignon"
        return replay(title, problem.start, run.expanded[:40], expect_any_path(run))

    return showcase(function)(draw)


show_breadth_first = _on_the_map("breadth_first", RENNES_TO_AVIGNON)
show_a_star = _on_the_map("a_star", WITH_ESTIMATES)
