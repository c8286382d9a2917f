"""The public checks. Each docstring is a promise that your code must keep."""

from france_cases import expect_largest_safe_scale, road_maps, smaller_maps
from france_map import LONGITUDE, ROADS, trip
from france_pictures import replay

from searchkit.checks import Cases, check, showcase
from searchkit.search import (
    cases,
    expect_any_path,
    expect_cheapest,
    expect_deepening_passes,
    expect_depth_first_walk,
    expect_fewest_steps,
    expect_least_h_first,
    expect_no_deeper_than_goal,
    expect_no_state_twice,
    expect_within_best_cost,
    graphs,
    search,
    smaller_graphs,
)

RENNES_TO_AVIGNON = trip("Rennes", "Avignon")
WITH_ESTIMATES = trip("Rennes", "Avignon", scale=5)

FINITE = cases.finite(20, corners=True)
INFINITE = cases.infinite(4)
TREES = cases.walks(6)
FEW_PATHS = Cases(graphs((7, 11), most_paths=40), 10, fixed=cases.CORNERS, smaller=smaller_graphs)
ANY_H = cases.finite(20, "arbitrary", corners=True)
CONSISTENT_H = cases.finite(20, "consistent", corners=True)
INFINITE_WITH_H = cases.infinite(4, "consistent")
ADMISSIBLE_H = cases.inconsistent(8)
LONG_ROAD = ({"A": {"B": 5000}, "B": {"A": 5000}}, {"A": 1, "B": -2})
SAME_LONGITUDE = ({"A": {"B": 3, "C": 7}, "B": {"A": 3}, "C": {"A": 7}}, {"A": 0, "B": 0, "C": 2})
MAPS = Cases(
    road_maps(6), 12, fixed=[LONG_ROAD, SAME_LONGITUDE, (ROADS, LONGITUDE)], smaller=smaller_maps
)


@check("depth_first", "answer", FINITE)
def test_depth_first_finds_a_path(solution, graph):
    """depth_first returns a path from the start to a goal, or None if there is none."""
    expect_any_path(search(solution, "depth_first", graph))


@check("depth_first", "effort", FINITE)
def test_depth_first_repeats_nothing(solution, graph):
    """depth_first expands no state twice."""
    expect_no_state_twice(search(solution, "depth_first", graph))


@check("depth_first", "effort", TREES)
def test_depth_first_goes_deep(solution, tree):
    """On a tree, depth_first finishes each subtree before it leaves it."""
    expect_depth_first_walk(search(solution, "depth_first", tree))


@check("breadth_first", "answer", FINITE)
def test_breadth_first_takes_fewest_steps(solution, graph):
    """breadth_first returns a path with the fewest steps, or None if there is none."""
    expect_fewest_steps(search(solution, "breadth_first", graph))


@check("breadth_first", "answer", INFINITE)
def test_breadth_first_in_an_infinite_space(solution, graph):
    """breadth_first finds the fewest steps in an infinite space too."""
    expect_fewest_steps(search(solution, "breadth_first", graph))


@check("breadth_first", "effort", FINITE)
def test_breadth_first_wastes_nothing(solution, graph):
    """breadth_first expands no state twice, and none deeper than the nearest goal."""
    run = search(solution, "breadth_first", graph)
    expect_no_state_twice(run)
    expect_no_deeper_than_goal(run)


@check("iterative_deepening", "answer", FEW_PATHS)
def test_iterative_deepening_takes_fewest_steps(solution, graph):
    """iterative_deepening returns a path with the fewest steps, or None if there is none."""
    expect_fewest_steps(search(solution, "iterative_deepening", graph))


@check("iterative_deepening", "answer", INFINITE)
def test_iterative_deepening_in_an_infinite_space(solution, graph):
    """iterative_deepening finds the fewest steps in an infinite space too."""
    expect_fewest_steps(search(solution, "iterative_deepening", graph))


@check("iterative_deepening", "effort", TREES)
def test_iterative_deepening_makes_passes(solution, tree):
    """On a tree, iterative_deepening makes depth-first passes under a limit that grows by one."""
    expect_deepening_passes(search(solution, "iterative_deepening", tree))


@check("uniform_cost", "answer", FINITE)
def test_uniform_cost_is_cheapest(solution, graph):
    """uniform_cost returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "uniform_cost", graph))


@check("uniform_cost", "answer", INFINITE)
def test_uniform_cost_in_an_infinite_space(solution, graph):
    """uniform_cost finds a cheapest path in an infinite space too."""
    expect_cheapest(search(solution, "uniform_cost", graph))


@check("uniform_cost", "effort", FINITE)
def test_uniform_cost_wastes_nothing(solution, graph):
    """uniform_cost expands no state twice, and none that costs more than the cheapest goal."""
    run = search(solution, "uniform_cost", graph)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("greedy", "answer", ANY_H)
def test_greedy_finds_a_path(solution, graph):
    """greedy returns a path from the start to a goal, or None if there is none."""
    expect_any_path(search(solution, "greedy", graph, informed=True))


@check("greedy", "effort", ANY_H)
def test_greedy_follows_h(solution, graph):
    """greedy expands no state twice, and always a frontier state of least h."""
    run = search(solution, "greedy", graph, informed=True)
    expect_no_state_twice(run)
    expect_least_h_first(run)


@check("a_star", "answer", CONSISTENT_H)
def test_a_star_is_cheapest(solution, graph):
    """With a consistent h, a_star returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "answer", INFINITE_WITH_H)
def test_a_star_in_an_infinite_space(solution, graph):
    """a_star finds a cheapest path in an infinite space too."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "effort", CONSISTENT_H)
def test_a_star_wastes_nothing(solution, graph):
    """With a consistent h, a_star expands no state twice, and none with g* + h above C*."""
    run = search(solution, "a_star", graph, informed=True)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("a_star", "reopening", ADMISSIBLE_H)
def test_a_star_reopens(solution, graph):
    """With any admissible h, even one that is not consistent, a_star returns a cheapest path."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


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
