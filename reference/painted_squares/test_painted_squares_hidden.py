"""The hidden checks: the same promises, on larger boards, deep trees and random puzzles."""

from painted_squares_checks import test_painted_squares as public
from painted_squares_checks.cases import GRAY, MOTLEY, positions
from painted_squares_checks.promises import Puzzle, earlier_positions
from painted_squares_checks.walks import trees_with_leaf_goals
from squares_census import puzzles, smaller_puzzles

from searchkit import Graph
from searchkit.checks import Cases, reuse
from searchkit.search import smaller_graphs

TURNS = Cases(
    fixed=[
        (piece, turns)
        for piece in (MOTLEY, ("", "a", "b", "a"), ("north", "south", "east", "west"))
        for turns in (*range(-13, 14), 1001, -1001, 1002, -1003)
    ]
)
POSITIONS = Cases(positions(4), 30, smaller=earlier_positions)
TREES = Cases(trees_with_leaf_goals((16, 30)), 10, smaller=smaller_graphs)
DEEP_AND_WIDE = Cases(
    fixed=[
        *(Graph(0, [depth], [(s, s + 1, 1) for s in range(depth)]) for depth in (30, 120, 500)),
        Graph(0, range(1, 1201), [(0, state, 1) for state in range(1, 1201)]),
    ]
)
STRIPS = Cases(puzzles([(1, 2), (2, 1), (1, 3), (3, 1)], (2, 8)), 12, smaller=smaller_puzzles)
FOUR_PIECES = Cases(puzzles([(2, 2), (1, 4), (4, 1)], (3, 8)), 5, smaller=smaller_puzzles)
ALL_ALIKE = Cases(fixed=[Puzzle([GRAY] * 4, 2, 2, 24 * 4**4)])
OBLONGS = Cases(puzzles([(2, 3), (3, 2)], (7, 10)), 4, smaller=smaller_puzzles)
SOLVABLE = Cases(puzzles([(3, 3)], (10, 10), solvable=True), 2, smaller=smaller_puzzles)
UNSOLVABLE = Cases(puzzles([(3, 3)], (10, 10), solvable=False), 2, smaller=smaller_puzzles)


MORE_CASES = [
    reuse(
        [public.test_solve_fills_the_board, public.test_count_solutions_counts_all],
        STRIPS,
        FOUR_PIECES,
        ALL_ALIKE,
    ),
    reuse(
        [public.test_solve_in_time, public.test_count_solutions_in_time],
        OBLONGS,
        SOLVABLE,
        UNSOLVABLE,
    ),
    reuse(public.test_rotate_turns_counter_clockwise, TURNS),
    reuse(public.test_extensions_are_those_that_fit, POSITIONS),
    reuse(public.test_backtrack_yields_every_goal, DEEP_AND_WIDE, TREES),
    reuse(public.test_backtrack_is_lazy, TREES),
]
