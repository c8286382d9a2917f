"""The hidden checks: the same promises, on more files, larger graphs and long corridors."""

from maze_cases import corridors, scattered, smaller_plans
from maze_promises import expect_climb, expect_moves, expect_read, expect_refused, in_maze

from searchkit.checks import Cases, check
from searchkit.search import (
    cases,
    expect_any_path,
    expect_cheapest,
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

TIDY = Cases(scattered(), 20, smaller=smaller_plans)
UNTIDY = Cases(scattered(untidy=True), 25, smaller=smaller_plans)
GRIDS = Cases(scattered(), 4, smaller=smaller_plans)
BROKEN = Cases(
    fixed=[
        ("\n\n\n", "it is blank"),
        ("-2\n3\n# #\n# #\n", "it has a negative number of rows"),
        ("0\n0\n", "it has no rows"),
        ("3\n4\n#  #\n#  #\n## #\n", "its top row has two entries"),
        ("3\n4\n## #\n#  #\n # #\n", "its bottom row has two exits"),
        ("3\n3\n# #\n# # #\n# #\n", "it has a wall beyond its last column"),
        ("3\n3\n# #\n# #", "it has fewer rows than it says"),
        ("2\n3\n# #\n# #\n\n###\n", "it has more rows than it says"),
    ]
)
WITHOUT_LOOPS = Cases(corridors(0), 3, smaller=smaller_plans)
LARGER = Cases(graphs((16, 24)), 10, smaller=smaller_graphs)
ANY_H = Cases(graphs((16, 24), estimates="arbitrary"), 10, smaller=smaller_graphs)
CONSISTENT_H = Cases(graphs((16, 24), estimates="consistent"), 12, smaller=smaller_graphs)
TREES = Cases(trees((14, 24), estimates="arbitrary"), 6, smaller=smaller_graphs)
LONG = Cases(fixed=[cases.long_road(260, cost=10**10)])

INFORMED = ("hill_climbing", "greedy", "a_star")


@check("read_maze", "answer", TIDY)
def test_read_more_mazes(solution, plan):
    """read_maze returns the grid, the entry and the exit."""
    expect_read(solution, plan)


@check("read_maze", "saved", UNTIDY)
def test_read_more_saved_mazes(solution, plan):
    """Trailing spaces, line ends and blank lines at the end of the file make no difference."""
    expect_read(solution, plan)


@check("read_maze", "errors", BROKEN)
def test_refuse_more_texts(solution, broken):
    """read_maze raises ValueError for a text that is no maze."""
    expect_refused(solution, *broken)


@check("moves", "answer", GRIDS)
def test_moves_in_more_grids(solution, plan):
    """moves returns the open cells above, below, left and right of a cell, once each."""
    expect_moves(solution, plan)


@check("hill_climbing", "answer", ANY_H)
def test_hill_climbing_on_larger_graphs(solution, graph):
    """hill_climbing returns a path from the start to a goal, or None if there is none."""
    expect_any_path(search(solution, "hill_climbing", graph, informed=True))


@check("hill_climbing", "effort", ANY_H)
def test_hill_climbing_effort_on_larger_graphs(solution, graph):
    """hill_climbing expands no state twice."""
    expect_no_state_twice(search(solution, "hill_climbing", graph, informed=True))


@check("hill_climbing", "effort", TREES)
def test_hill_climbing_on_larger_trees(solution, tree):
    """On a tree, hill_climbing goes depth-first, and tries successors in order of h."""
    expect_climb(search(solution, "hill_climbing", tree, informed=True))


@check("hill_climbing", "effort", WITHOUT_LOOPS)
def test_hill_climbing_in_more_mazes(solution, plan):
    """In a maze without loops, hill_climbing goes depth-first, to the neighbour of least h."""
    expect_climb(in_maze(solution, "hill_climbing", plan))


@check("depth_first", "answer", LARGER)
def test_depth_first_on_larger_graphs(solution, graph):
    """depth_first returns a path from the start to a goal, or None if there is none."""
    expect_any_path(search(solution, "depth_first", graph))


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


@check("breadth_first", "effort", LARGER)
def test_breadth_first_effort_on_larger_graphs(solution, graph):
    """breadth_first expands no state twice, and none deeper than the nearest goal."""
    run = search(solution, "breadth_first", graph)
    expect_no_state_twice(run)
    expect_no_deeper_than_goal(run)


@check("greedy", "answer", ANY_H)
def test_greedy_on_larger_graphs(solution, graph):
    """greedy returns a path from the start to a goal, or None if there is none."""
    expect_any_path(search(solution, "greedy", graph, informed=True))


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


@check("a_star", "effort", CONSISTENT_H)
def test_a_star_effort_on_larger_graphs(solution, graph):
    """With a consistent h, a_star expands no state twice, and none with g* + h above C*."""
    run = search(solution, "a_star", graph, informed=True)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


def _along_a_long_corridor(function):
    def test(solution, graph):
        """The search finds a path however long it is, and whatever it costs."""
        expect_any_path(search_unwatched(solution, function, graph, function in INFORMED))

    test.__name__ = f"test_{function}_goes_far"
    return check(function, "answer", LONG)(test)


test_hill_climbing_goes_far = _along_a_long_corridor("hill_climbing")
test_depth_first_goes_far = _along_a_long_corridor("depth_first")
test_breadth_first_goes_far = _along_a_long_corridor("breadth_first")
test_greedy_goes_far = _along_a_long_corridor("greedy")
test_a_star_goes_far = _along_a_long_corridor("a_star")
