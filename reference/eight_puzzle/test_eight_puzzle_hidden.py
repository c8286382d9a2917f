"""The hidden checks: any board and goal, larger graphs, real puzzles, and all 181,440 boards."""

from functools import partial

from hypothesis import strategies as st
from sliding_checks import (
    expect_branching_factor,
    expect_measure,
    expect_moves,
    expect_solvability,
    pairs,
)
from sliding_puzzle import GOAL, read
from sliding_trials import (
    expect_admissible_layer,
    expect_fewest_moves,
    expect_strength,
    random_journey,
    random_measured,
    random_pair,
    shorter_journeys,
    shuffled,
    smaller_measured,
    smaller_pairs,
)

from searchkit import Graph
from searchkit.checks import Cases, check, seeded
from searchkit.failure import charged_to
from searchkit.search import (
    cases,
    expect_cheapest,
    expect_no_state_twice,
    expect_within_best_cost,
    graphs,
    search,
    search_unwatched,
    smaller_graphs,
)
from searchkit.search.contours import (
    contour_graphs,
    contour_trees,
    expect_cheapest_by_passes,
    expect_contour_passes,
    search_in_passes,
)


def tree_size(rng, depth):
    return max(depth + 1, int(10 ** rng.uniform(0, 7))), depth


def smaller_sizes(size):
    nodes, depth = size
    return [(n, d) for n, d in ((nodes // 2, depth), (nodes, depth // 2)) if 1 <= d < n]


WIDTHS = st.sampled_from([3, 4])
BOARDS = Cases(seeded(shuffled, n=WIDTHS), 15)
PAIRS = Cases(seeded(random_pair, n=WIDTHS), 20, fixed=pairs(4)[1::3], smaller=smaller_pairs)
MEASURES = Cases(seeded(random_measured, n=st.integers(2, 4)), 30, smaller=smaller_measured)
LAYERS = Cases(fixed=range(32))
TREE_SIZES = Cases(seeded(tree_size, depth=st.integers(1, 31)), 25, smaller=smaller_sizes)
# A search that ignores h can finish the short ones, and so loses only effort.
SHORT_JOURNEYS = Cases(
    seeded(partial(random_journey, most_moves=5), n=WIDTHS),
    3,
    fixed=[(read("0321"), read("1230"), 6)],
    smaller=shorter_journeys,
)
LONG_JOURNEYS = Cases(
    seeded(partial(random_journey, most_moves=12), n=WIDTHS),
    2,
    fixed=[(read("172583406"), GOAL, 11), (read("540283617"), GOAL, 20)],
    smaller=shorter_journeys,
)

CONSISTENT_H = Cases(graphs((16, 24), estimates="consistent"), 25, smaller=smaller_graphs)
ADMISSIBLE_H = cases.inconsistent(12)
POSITIVE_COSTS = contour_graphs(12, (10, 16))
TREES = contour_trees(6, (14, 22))

# Costs far from 1 show up a made-up infinity, and a tolerance that is too coarse.
TINY = 2**-30
CLOSE_CALLS = [
    Graph("A", ["C"], arcs[::order])
    for arcs in [[("A", "C", 3 * TINY), ("A", "B", TINY), ("B", "C", TINY)]]
    for order in (1, -1)
]
EXTREMES = Cases(fixed=[*CLOSE_CALLS, cases.long_road(260, cost=10**10)], smaller=smaller_graphs)
ONE_WAY = Graph(0, [105], [(state, state + 1, 10**10) for state in range(105)])
MANY_PASSES = Cases(fixed=[*CLOSE_CALLS, ONE_WAY], smaller=smaller_graphs)


@check("moves", "answer", BOARDS)
def test_moves_on_any_board(solution, board):
    """moves returns the boards that are one slide away, once each."""
    expect_moves(solution, board)


@check("is_solvable", "effort", PAIRS)
def test_is_solvable_for_any_goal(solution, pair):
    """is_solvable is right, and in time, on shuffled boards up to 4 x 4."""
    with charged_to("answer"):
        expect_solvability(solution, pair)


@check("misplaced", "answer", MEASURES)
def test_misplaced_for_any_goal(solution, case):
    """misplaced counts the tiles that are out of place, and not the blank."""
    expect_measure(solution, "misplaced", case)


@check("manhattan", "answer", MEASURES)
def test_manhattan_for_any_goal(solution, case):
    """manhattan adds up each tile's rows and columns from its place, and not the blank's."""
    expect_measure(solution, "manhattan", case)


@check("strong_heuristic", "answer", LAYERS)
def test_strong_heuristic_on_every_board(solution, fewest_moves):
    """On all 181,440 solvable boards, strong_heuristic lies between 0 and the fewest moves."""
    expect_admissible_layer(solution, fewest_moves)


@check("strong_heuristic", "effort")
def test_strong_heuristic_beats_manhattan(solution):
    """With strong_heuristic, A* expands at most 65% of what it does with Manhattan distance."""
    expect_strength(solution)


@check("a_star", "answer", CONSISTENT_H)
def test_a_star_on_larger_graphs(solution, graph):
    """With a consistent h, a_star returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "answer", EXTREMES)
def test_a_star_on_extremes(solution, graph):
    """a_star finds a cheapest path however large or small the costs are."""
    expect_cheapest(search_unwatched(solution, "a_star", graph, informed=True))


@check("a_star", "answer", SHORT_JOURNEYS)
def test_a_star_slides_tiles(solution, journey):
    """With Manhattan distance, a_star solves a sliding puzzle in the fewest moves."""
    expect_fewest_moves(solution, "a_star", journey)


@check("a_star", "effort", CONSISTENT_H)
def test_a_star_effort_on_larger_graphs(solution, graph):
    """With a consistent h, a_star expands no state twice, and none with g* + h above C*."""
    run = search(solution, "a_star", graph, informed=True)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("a_star", "effort", LONG_JOURNEYS)
def test_a_star_slides_many_tiles(solution, journey):
    """With Manhattan distance, a_star solves a puzzle of up to 20 moves, in the fewest."""
    expect_fewest_moves(solution, "a_star", journey)


@check("a_star", "reopening", ADMISSIBLE_H)
def test_a_star_reopens_again(solution, graph):
    """With any admissible h, even one that is not consistent, a_star returns a cheapest path."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("ida_star", "answer", POSITIVE_COSTS)
def test_ida_star_on_larger_graphs(solution, graph):
    """With any admissible h, ida_star returns a cheapest path."""
    expect_cheapest_by_passes(search_in_passes(solution, "ida_star", graph))


@check("ida_star", "answer", MANY_PASSES)
def test_ida_star_on_extremes(solution, graph):
    """ida_star finds a cheapest path however large or small the costs are."""
    expect_cheapest_by_passes(search_unwatched(solution, "ida_star", graph, informed=True))


@check("ida_star", "answer", SHORT_JOURNEYS)
def test_ida_star_slides_tiles(solution, journey):
    """With Manhattan distance, ida_star solves a sliding puzzle in the fewest moves."""
    expect_fewest_moves(solution, "ida_star", journey)


@check("ida_star", "effort", TREES)
def test_ida_star_on_larger_trees(solution, tree):
    """On a tree, ida_star makes depth-first passes over exactly the states within a bound: first
    h(start), and then the least f that was cut off."""
    run = search_in_passes(solution, "ida_star", tree)
    with charged_to("answer"):
        expect_cheapest_by_passes(run)
    expect_contour_passes(run)


@check("ida_star", "effort", POSITIVE_COSTS)
def test_ida_star_effort_on_larger_graphs(solution, graph):
    """ida_star expands no state with g* + h above C*."""
    expect_within_best_cost(search_in_passes(solution, "ida_star", graph))


@check("ida_star", "effort", LONG_JOURNEYS)
def test_ida_star_slides_many_tiles(solution, journey):
    """With Manhattan distance, ida_star solves a puzzle of up to 20 moves, in the fewest."""
    expect_fewest_moves(solution, "ida_star", journey)


@check("effective_branching_factor", "answer", TREE_SIZES)
def test_effective_branching_factor_of_any_tree(solution, size):
    """effective_branching_factor is within 0.001 of the b with 1 + b + ... + b**depth == nodes."""
    expect_branching_factor(solution, *size)
