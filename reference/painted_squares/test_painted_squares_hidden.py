"""The hidden checks: the same promises, on larger boards, deep trees and random puzzles."""

from squares_cases import GRAY, MOTLEY, positions
from squares_census import puzzles, smaller_puzzles
from squares_promises import (
    Puzzle,
    earlier_positions,
    expect_counted,
    expect_extensions,
    expect_solved,
    expect_turned,
)
from squares_walks import expect_every_goal, expect_lazy_walk, trees_with_leaf_goals, walk

from searchkit import Graph
from searchkit.checks import Cases, check
from searchkit.failure import charged_to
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


@check("rotate", "answer", TURNS)
def test_rotate_any_integer(solution, case):
    """rotate returns the piece after any number of counter-clockwise quarter turns."""
    expect_turned(solution, *case)


@check("extensions", "answer", POSITIONS)
def test_extensions_on_larger_boards(solution, position):
    """extensions returns every placement that fits the next vacancy, on a board of any shape."""
    expect_extensions(solution, position)


@check("backtrack", "answer", DEEP_AND_WIDE)
def test_backtrack_has_no_limit(solution, tree):
    """backtrack yields every goal state, however deep or wide the tree."""
    expect_every_goal(walk(solution, tree))


@check("backtrack", "answer", TREES)
def test_backtrack_on_larger_trees(solution, tree):
    """backtrack yields every goal state of a tree, once each."""
    expect_every_goal(walk(solution, tree))


@check("backtrack", "effort", TREES)
def test_backtrack_is_lazy_on_larger_trees(solution, tree):
    """backtrack expands no state twice, and its expansions and yields form a depth-first walk."""
    expect_lazy_walk(walk(solution, tree))


def _both_functions(part, cases, name):
    """A check of solve and one of count_solutions, on the same puzzles."""

    def solves(solution, puzzle):
        """solve returns a full layout, or None if there is none, within the time limit."""
        with charged_to("answer"):
            expect_solved(solution, puzzle)

    def counts(solution, puzzle):
        """count_solutions returns the number of full layouts, within the time limit."""
        with charged_to("answer"):
            expect_counted(solution, puzzle)

    solves.__name__, counts.__name__ = f"test_solve_{name}", f"test_count_{name}"
    return check("solve", part, cases)(solves), check("count_solutions", part, cases)(counts)


test_solve_strips, test_count_strips = _both_functions("answer", STRIPS, "strips")
test_solve_four, test_count_four = _both_functions("answer", FOUR_PIECES, "four")
test_solve_alike, test_count_alike = _both_functions("answer", ALL_ALIKE, "alike")
test_solve_oblongs, test_count_oblongs = _both_functions("effort", OBLONGS, "oblongs")
test_solve_jigsaws, test_count_jigsaws = _both_functions("effort", SOLVABLE, "jigsaws")
test_solve_heaps, test_count_heaps = _both_functions("effort", UNSOLVABLE, "heaps")
