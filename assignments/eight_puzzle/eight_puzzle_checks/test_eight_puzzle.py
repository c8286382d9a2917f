"""The public checks. Each docstring is a promise that your code must keep.

Grading also tries strong_heuristic on every board, and counts its effort exactly. That takes
searches that are yours to write, so it is not done here: run `python experiment.py strong`.
"""

from sliding_puzzle import GOAL, read

from eight_puzzle_checks.boards import BENCHMARK, LADDER, MEASURED, SOLVABLE, TEMPTING
from eight_puzzle_checks.effort import expect_strength_in_theory
from eight_puzzle_checks.pictures import boards, estimates
from eight_puzzle_checks.promises import (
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
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.failure import charged_to
from searchkit.search import (
    contour_graphs,
    contour_trees,
    expect_cheapest_by_passes,
    expect_contour_passes,
    expect_within_best_cost,
    questions,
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
    expect_measure(solution, solution.question, case)


test_manhattan_adds_distances = reuse(
    test_misplaced_counts_tiles,
    MEASURES,
    question="manhattan",
    promise="manhattan adds up each tile's rows and columns from its place, and not the blank's.",
)


@check("strong_heuristic", "answer", KNOWN)
def test_strong_heuristic_on_known_boards(solution, known):
    """strong_heuristic is never negative, and never more than the fewest moves."""
    for board, estimate in estimates_of(solution, [known.board]):
        expect_admissible(board, estimate, known.fewest_moves)


@check("strong_heuristic", "effort")
def test_strong_heuristic_can_beat_manhattan(solution):
    """With strong_heuristic, A* expands at most 65% of what it does with Manhattan distance."""
    expect_strength_in_theory(solution)


# Other assignments ask for this too. Its promises are in searchkit/search/questions.py.
test_a_star = questions.A_STAR_REOPENING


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
