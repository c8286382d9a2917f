"""The public checks. Each docstring is a promise that your code must keep.

Grading also tries strong_heuristic on every board, and counts its effort exactly. That takes
searches that are yours to write, so it is not done here: run `python experiment.py strong`.
"""

from sliding_boards import BENCHMARK, LADDER, MEASURED, SOLVABLE, TEMPTING
from sliding_checks import (
    Pair,
    estimates_of,
    expect_admissible,
    expect_branching_factor,
    expect_measure,
    expect_moves,
    expect_solvability,
    pairs,
    usual_half_first,
)
from sliding_effort import expect_strength_in_theory
from sliding_pictures import boards, estimates
from sliding_puzzle import GOAL, read

from searchkit import Graph
from searchkit.checks import Cases, check, showcase
from searchkit.failure import charged_to
from searchkit.search import (
    cases,
    expect_cheapest,
    expect_no_state_twice,
    expect_within_best_cost,
    search,
    smaller_graphs,
)
from searchkit.search.contours import (
    contour_graphs,
    contour_trees,
    expect_cheapest_by_passes,
    expect_contour_passes,
    search_in_passes,
)

EVERY_BLANK = Cases(fixed=[*SOLVABLE[3], *SOLVABLE[2], *SOLVABLE[4]])
EASY_PAIRS = Cases(
    fixed=[
        *usual_half_first(pairs(2)),
        *(Pair(known.board, GOAL, True) for known in LADDER[:5]),
        Pair(read("123456789ab0defc"), read("123456789abcdef0"), True),
    ]
)
HARD_PAIRS = Cases(fixed=usual_half_first([*pairs(3)[:54], *pairs(4)[::5]]))
MEASURES = Cases(fixed=MEASURED)
KNOWN = Cases(fixed=sorted([*LADDER, *TEMPTING, *BENCHMARK], key=lambda known: known.fewest_moves))
CONSISTENT_H = cases.finite(20, "consistent", corners=True)
INFINITE_WITH_H = cases.infinite(4, "consistent")
ADMISSIBLE_H = cases.inconsistent(8)
# Two close rivals, of which the better looks far from the goal, and a dead end that h warns of.
RIVALS = [("A", "B", 1), ("B", "G", 7), ("A", "C", 8), ("C", "G", 1), ("A", "D", 1)]
CLOSE_RACE = Cases(
    fixed=[Graph("A", "G", RIVALS, {"B": 7, "C": 1, "D": 9})], smaller=smaller_graphs
)
# Three ways to E, each cheaper than the last and looking worse.
WAYS = [("A", "E", 6), ("A", "B", 1), ("B", "E", 3), ("A", "C", 1), ("C", "E", 1), ("E", "G", 20)]
TWICE_REOPENED = Cases(fixed=[Graph("A", "G", WAYS, {"B": 10, "C": 15})], smaller=smaller_graphs)
POSITIVE_COSTS = contour_graphs(12, (6, 10), corners=True)
TREES = contour_trees(6, (8, 14), corners=True)
SMALL_TREES = [(7, 2), (2, 1), (3, 2), (4, 2), (52, 5), (1000, 3), (32, 31), (33, 31)]
TREE_SIZES = Cases(fixed=[*SMALL_TREES, (5000, 1), (10**7, 31), (10**7, 2), (10**7, 1)])


@check("moves", "answer", EVERY_BLANK)
def test_moves_slides_each_neighbour(solution, board):
    """moves returns the boards that are one slide away, once each."""
    expect_moves(solution, board)


@check("is_solvable", "answer", EASY_PAIRS)
def test_is_solvable_on_easy_boards(solution, pair):
    """is_solvable says whether slides can turn the board into the goal."""
    expect_solvability(solution, pair)


@check("is_solvable", "effort", HARD_PAIRS)
def test_is_solvable_needs_no_search(solution, pair):
    """is_solvable is right, and in time, on shuffled boards up to 4 x 4."""
    with charged_to("answer"):
        expect_solvability(solution, pair)


@check("misplaced", "answer", MEASURES)
def test_misplaced_counts_tiles(solution, case):
    """misplaced counts the tiles that are out of place, and not the blank."""
    expect_measure(solution, "misplaced", case)


@check("manhattan", "answer", MEASURES)
def test_manhattan_adds_distances(solution, case):
    """manhattan adds up each tile's rows and columns from its place, and not the blank's."""
    expect_measure(solution, "manhattan", case)


@check("strong_heuristic", "answer", KNOWN)
def test_strong_heuristic_on_known_boards(solution, known):
    """strong_heuristic is never negative, and never more than the fewest moves."""
    for board, estimate in estimates_of(solution, [known.board]):
        expect_admissible(board, estimate, known.fewest_moves)


@check("strong_heuristic", "effort")
def test_strong_heuristic_can_beat_manhattan(solution):
    """With strong_heuristic, A* expands at most 65% of what it does with Manhattan distance."""
    expect_strength_in_theory(solution)


@check("a_star", "answer", CONSISTENT_H)
def test_a_star_is_cheapest(solution, graph):
    """With a consistent h, a_star returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "answer", INFINITE_WITH_H)
def test_a_star_in_an_infinite_space(solution, graph):
    """a_star finds a cheapest path in an infinite space too."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "answer", CLOSE_RACE)
def test_a_star_weighs_g_and_h_alike(solution, graph):
    """With a consistent h, a_star returns a cheapest path, however close the next best is."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "effort", CLOSE_RACE)
def test_a_star_heeds_h(solution, graph):
    """With a consistent h, a_star expands no state with g* + h above C*."""
    expect_within_best_cost(search(solution, "a_star", graph, informed=True))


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


@check("a_star", "reopening", TWICE_REOPENED)
def test_a_star_reopens_as_often_as_needed(solution, graph):
    """With an h that is only admissible, a_star takes up every cheaper way to a state."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("ida_star", "answer", POSITIVE_COSTS)
def test_ida_star_is_cheapest(solution, graph):
    """With any admissible h, ida_star returns a cheapest path."""
    expect_cheapest_by_passes(search_in_passes(solution, "ida_star", graph))


@check("ida_star", "effort", TREES)
def test_ida_star_makes_passes(solution, tree):
    """On a tree, ida_star makes depth-first passes over exactly the states within a bound: first
    h(start), and then the least f that was cut off."""
    run = search_in_passes(solution, "ida_star", tree)
    with charged_to("answer"):
        expect_cheapest_by_passes(run)
    expect_contour_passes(run)


@check("ida_star", "effort", POSITIVE_COSTS)
def test_ida_star_stays_within_the_best_cost(solution, graph):
    """ida_star expands no state with g* + h above C*."""
    expect_within_best_cost(search_in_passes(solution, "ida_star", graph))


@check("effective_branching_factor", "answer", TREE_SIZES)
def test_effective_branching_factor_fits(solution, size):
    """effective_branching_factor is within 0.001 of the b with 1 + b + ... + b**depth == nodes."""
    expect_branching_factor(solution, *size)


@showcase("moves")
def show_moves(solution):
    board = read("724506831")
    slides = [("Your slide", other, "yours") for other in expect_moves(solution, board)]
    return boards("Your moves", ("Board", board), *slides)


@showcase("strong_heuristic")
def show_estimates(solution):
    yours = estimates_of(solution, [known.board for known in BENCHMARK])
    return estimates(BENCHMARK, [estimate for _, estimate in yours])
