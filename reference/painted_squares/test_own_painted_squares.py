"""Tests of the kind that earn the `own_tests` points."""

from painted_squares import backtrack, count_solutions, extensions, rotate, solve
from squares_puzzles import SAMPLE

from searchkit import Graph


def test_north_moves_to_west():
    assert rotate(("n", "w", "s", "e"), 1) == ("e", "n", "w", "s")


def test_nothing_extends_a_solution():
    assert extensions(SAMPLE, 2, 2, solve(SAMPLE, 2, 2)) == []


def test_backtrack_passes_a_dead_end():
    assert list(backtrack(Graph("A", ["C"], [("A", "B", 1), ("A", "C", 1)]))) == ["C"]


def test_pieces_with_no_paint_in_common():
    assert solve([("a",) * 4, ("b",) * 4], 1, 2) is None


def test_the_sample_has_24_layouts():
    assert count_solutions(SAMPLE, 2, 2) == 24
