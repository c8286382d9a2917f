"""The hidden checks: any board and goal, larger graphs, real puzzles, and all 181,440 boards."""

from functools import partial

import hidden_searches as shared
from eight_puzzle_checks import test_eight_puzzle as public
from eight_puzzle_checks.promises import pairs
from hypothesis import strategies as st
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
from searchkit.checks import Cases, check, reuse, seeded
from searchkit.search import (
    contour_graphs,
    contour_trees,
    expect_cheapest_by_passes,
    search_unwatched,
    smaller_graphs,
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

POSITIVE_COSTS = contour_graphs(12, (10, 16))
TREES = contour_trees(6, (14, 22))

ONE_WAY = Graph(0, [105], [(state, state + 1, 10**10) for state in range(105)])
MANY_PASSES = Cases(fixed=[*shared.CLOSE_CALLS, ONE_WAY], smaller=smaller_graphs)


MORE_CASES = [
    *shared.A_STAR_REOPENING,
    reuse(public.test_moves_slides_each_neighbour, BOARDS),
    reuse(public.test_is_solvable_needs_no_search, PAIRS),
    reuse(public.test_misplaced_counts_tiles, MEASURES),
    reuse(public.test_manhattan_adds_distances, MEASURES),
    reuse(public.test_ida_star_is_cheapest, POSITIVE_COSTS),
    reuse(public.test_ida_star_makes_passes, TREES),
    reuse(public.test_ida_star_stays_within_the_best_cost, POSITIVE_COSTS),
    reuse(public.test_effective_branching_factor_fits, TREE_SIZES),
]


@check("strong_heuristic", "answer", LAYERS)
def test_strong_heuristic_on_every_board(solution, fewest_moves):
    """On all 181,440 solvable boards, strong_heuristic lies between 0 and the fewest moves."""
    expect_admissible_layer(solution, fewest_moves)


@check("strong_heuristic", "effort")
def test_strong_heuristic_beats_manhattan(solution):
    """With strong_heuristic, A* expands at most 65% of what it does with Manhattan distance."""
    expect_strength(solution)


@check("a_star", "answer", SHORT_JOURNEYS)
def test_slides_tiles(solution, journey):
    """With Manhattan distance, {question} solves a sliding puzzle in the fewest moves."""
    expect_fewest_moves(solution, solution.question, journey)


@check("ida_star", "answer", MANY_PASSES)
def test_ida_star_on_extremes(solution, graph):
    """ida_star finds a cheapest path however large or small the costs are."""
    expect_cheapest_by_passes(search_unwatched(solution, "ida_star", graph, informed=True))


SLIDING = [
    reuse(test_slides_tiles, LONG_JOURNEYS, part="effort"),
    reuse(test_slides_tiles, question="ida_star"),
    reuse(test_slides_tiles, LONG_JOURNEYS, question="ida_star", part="effort"),
]
