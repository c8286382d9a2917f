"""The public checks. Each states a promise that your code must keep."""

from squares_puzzles import SAMPLE

from painted_squares_checks.cases import (
    CORNER_POSITIONS,
    LARGE_PUZZLES,
    MOTLEY,
    SMALL_PUZZLES,
    positions,
)
from painted_squares_checks.pictures import board
from painted_squares_checks.promises import (
    Puzzle,
    earlier_positions,
    expect_counted,
    expect_extensions,
    expect_solved,
    expect_turned,
)
from painted_squares_checks.walks import (
    expect_every_goal,
    expect_lazy_walk,
    trees_with_leaf_goals,
    walk,
)
from searchkit import Graph
from searchkit.checks import Cases, check, showcase
from searchkit.failure import charged_to
from searchkit.search import smaller_graphs

TURNS = Cases(
    fixed=[
        (piece, turns)
        for piece in (MOTLEY, *SAMPLE[:2])
        for turns in (1, 0, 2, 3, 4, 5, -1, -2, -3, -4, -5, 6, 7, 8, 9, -10)
    ]
)
CORNERS = Cases(fixed=CORNER_POSITIONS)
POSITIONS = Cases(positions(3), 25, smaller=earlier_positions)
SMALL = Cases(fixed=SMALL_PUZZLES)
LARGE = Cases(fixed=LARGE_PUZZLES)

BINARY = [(state // 2, state, 1) for state in range(2, 16)]
SMALL_TREES = Cases(
    fixed=[
        Graph("A", ["B"], [("A", "B", 1)]),
        Graph("A", ["A"], []),
        Graph("A", [], [("A", "B", 1)]),
        Graph(1, [], BINARY),
        Graph("A", ["B", "C"], [("A", "B", 1), ("A", "C", 1)]),
        Graph("A", ["C"], [("A", "B", 1), ("A", "C", 1), ("A", "D", 1)]),
        Graph("A", ["D", "E"], [("A", "B", 1), ("A", "C", 1), ("B", "D", 1), ("C", "E", 1)]),
        Graph(1, [0], [(1, 0, 1)]),
        Graph(1, [2], [(1, 0, 0), (0, 2, 1)]),
        Graph((), [(1, 2)], [((), (1,), 1), ((1,), (1, 2), 1)]),
        Graph(1, [8, 11, 12, 13], BINARY),
    ],
    smaller=smaller_graphs,
)
TREES = Cases(trees_with_leaf_goals((6, 16)), 12, smaller=smaller_graphs)


@check("rotate", "answer", TURNS)
def test_rotate_turns_counter_clockwise(solution, case):
    """rotate returns the piece after any number of counter-clockwise quarter turns."""
    expect_turned(solution, *case)


@check("extensions", "answer", CORNERS, POSITIONS)
def test_extensions_are_those_that_fit(solution, position):
    """extensions returns every placement that fits the next vacancy, once each."""
    expect_extensions(solution, position)


@check("backtrack", "answer", SMALL_TREES, TREES)
def test_backtrack_yields_every_goal(solution, tree):
    """backtrack yields every goal state of a tree, once each."""
    expect_every_goal(walk(solution, tree))


@check("backtrack", "effort", SMALL_TREES, TREES)
def test_backtrack_is_lazy(solution, tree):
    """backtrack expands no state twice, and its expansions and yields form a depth-first walk."""
    expect_lazy_walk(walk(solution, tree))


@check("solve", "answer", SMALL)
def test_solve_fills_the_board(solution, puzzle):
    """solve returns a full layout in which touching sides are equal, or None if there is none."""
    expect_solved(solution, puzzle)


@check("solve", "effort", LARGE)
def test_solve_in_time(solution, puzzle):
    """solve settles puzzles of up to 3 x 3 in time, which generate-and-test cannot do."""
    with charged_to("answer"):
        expect_solved(solution, puzzle)


@check("count_solutions", "answer", SMALL)
def test_count_solutions_counts_all(solution, puzzle):
    """count_solutions returns the number of full layouts."""
    expect_counted(solution, puzzle)


@check("count_solutions", "effort", LARGE)
def test_count_solutions_in_time(solution, puzzle):
    """count_solutions counts the layouts of up to 3 x 3 in time, which generate-and-test cannot."""
    with charged_to("answer"):
        expect_counted(solution, puzzle)


@showcase("solve")
def show_the_sample(solution):
    layout = expect_solved(solution, Puzzle(SAMPLE, 2, 2, 24))
    return board("Your solution of the sample puzzle", SAMPLE, 2, 2, layout)
