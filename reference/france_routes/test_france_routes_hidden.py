"""The hidden checks: the same promises, on larger graphs, long roads and rarer corners."""

from france_cases import expect_largest_safe_scale, road_maps, smaller_maps

from searchkit import Graph
from searchkit.checks import Cases, check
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
    search_unwatched,
    smaller_graphs,
    trees,
)


def larger(count, estimates="none"):
    return Cases(graphs((16, 24), estimates=estimates), count, smaller=smaller_graphs)


LARGER = larger(20)
ANY_H = larger(15, "arbitrary")
CONSISTENT_H = larger(25, "consistent")
ADMISSIBLE_H = cases.inconsistent(12)
FEW_PATHS = Cases(graphs((10, 14), most_paths=80), 10, smaller=smaller_graphs)
TREES = Cases(trees((14, 24)), 6, smaller=smaller_graphs)
MAPS = Cases(road_maps(8), 20, smaller=smaller_maps)

# Costs far from 1 show up a made-up infinity, and a tolerance that is too coarse.
TINY = 2**-30
EXTREMES = Cases(
    fixed=[
        cases.long_road(260, cost=10**10),
        Graph("A", ["C"], [("A", "C", 3 * TINY), ("A", "B", TINY), ("B", "C", TINY)]),
    ],
    smaller=smaller_graphs,
)
DEEP = Cases(fixed=[Graph(0, [105], [(s, s + 1, 1) for s in range(105)])], smaller=smaller_graphs)


@check("depth_first", "answer", LARGER)
def test_depth_first_on_larger_graphs(solution, graph):
    """depth_first returns a path from the start to a goal, or None if there is none."""
    expect_any_path(search(solution, "depth_first", graph))


@check("depth_first", "answer", EXTREMES)
def test_depth_first_on_extremes(solution, graph):
    """depth_first finds a path however long it is."""
    expect_any_path(search_unwatched(solution, "depth_first", graph))


@check("depth_first", "effort", LARGER)
def test_depth_first_effort_on_larger_graphs(solution, graph):
    """depth_first expands no state twice."""
    expect_no_state_twice(search(solution, "depth_first", graph))


@check("depth_first", "effort", TREES)
def test_depth_first_on_larger_trees(solution, tree):
    """On a tree, depth_first finishes each subtree before it leaves it."""
    expect_depth_first_walk(search(solution, "depth_first", tree))


@check("breadth_first", "answer", LARGER)
def test_breadth_first_on_larger_graphs(solution, graph):
    """breadth_first returns a path with the fewest steps, or None if there is none."""
    expect_fewest_steps(search(solution, "breadth_first", graph))


@check("breadth_first", "answer", EXTREMES)
def test_breadth_first_on_extremes(solution, graph):
    """breadth_first finds the fewest steps however many they are."""
    expect_fewest_steps(search_unwatched(solution, "breadth_first", graph))


@check("breadth_first", "effort", LARGER)
def test_breadth_first_effort_on_larger_graphs(solution, graph):
    """breadth_first expands no state twice, and none deeper than the nearest goal."""
    run = search(solution, "breadth_first", graph)
    expect_no_state_twice(run)
    expect_no_deeper_than_goal(run)


@check("iterative_deepening", "answer", FEW_PATHS)
def test_iterative_deepening_on_larger_graphs(solution, graph):
    """iterative_deepening returns a path with the fewest steps, or None if there is none."""
    expect_fewest_steps(search(solution, "iterative_deepening", graph))


@check("iterative_deepening", "answer", DEEP)
def test_iterative_deepening_has_no_built_in_limit(solution, graph):
    """iterative_deepening goes on deepening for as long as a pass is cut off by its limit."""
    expect_fewest_steps(search_unwatched(solution, "iterative_deepening", graph))


@check("iterative_deepening", "effort", TREES)
def test_iterative_deepening_on_larger_trees(solution, tree):
    """On a tree, iterative_deepening makes depth-first passes under a limit that grows by one."""
    expect_deepening_passes(search(solution, "iterative_deepening", tree))


@check("uniform_cost", "answer", LARGER)
def test_uniform_cost_on_larger_graphs(solution, graph):
    """uniform_cost returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "uniform_cost", graph))


@check("uniform_cost", "answer", EXTREMES)
def test_uniform_cost_on_extremes(solution, graph):
    """uniform_cost finds a cheapest path however large or small the costs are."""
    expect_cheapest(search_unwatched(solution, "uniform_cost", graph))


@check("uniform_cost", "effort", LARGER)
def test_uniform_cost_effort_on_larger_graphs(solution, graph):
    """uniform_cost expands no state twice, and none that costs more than the cheapest goal."""
    run = search(solution, "uniform_cost", graph)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("greedy", "answer", ANY_H)
def test_greedy_on_larger_graphs(solution, graph):
    """greedy returns a path from the start to a goal, or None if there is none."""
    expect_any_path(search(solution, "greedy", graph, informed=True))


@check("greedy", "answer", EXTREMES)
def test_greedy_on_extremes(solution, graph):
    """greedy finds a path however long it is."""
    expect_any_path(search_unwatched(solution, "greedy", graph, informed=True))


@check("greedy", "effort", ANY_H)
def test_greedy_effort_on_larger_graphs(solution, graph):
    """greedy expands no state twice, and always a frontier state of least h."""
    run = search(solution, "greedy", graph, informed=True)
    expect_no_state_twice(run)
    expect_least_h_first(run)


@check("a_star", "answer", CONSISTENT_H)
def test_a_star_on_larger_graphs(solution, graph):
    """With a consistent h, a_star returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "answer", EXTREMES)
def test_a_star_on_extremes(solution, graph):
    """a_star finds a cheapest path however large or small the costs are."""
    expect_cheapest(search_unwatched(solution, "a_star", graph, informed=True))


@check("a_star", "effort", CONSISTENT_H)
def test_a_star_effort_on_larger_graphs(solution, graph):
    """With a consistent h, a_star expands no state twice, and none with g* + h above C*."""
    run = search(solution, "a_star", graph, informed=True)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("a_star", "reopening", ADMISSIBLE_H)
def test_a_star_reopens_again(solution, graph):
    """With any admissible h, even one that is not consistent, a_star returns a cheapest path."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("safe_scale", "answer", MAPS)
def test_safe_scale_on_larger_maps(solution, road_map):
    """safe_scale returns the largest scale that overestimates the drive between no two cities."""
    expect_largest_safe_scale(solution, road_map)
