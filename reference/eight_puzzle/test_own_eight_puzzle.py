"""Tests of the kind that earn the `own_tests` points."""

import eight_puzzle as mine
import pytest
from sliding_puzzle import GOAL, SlidingPuzzle, read

from searchkit import Graph


def test_a_corner_has_two_moves():
    assert sorted(mine.moves(read("1230"))) == [read("1032"), read("1203")]


def test_two_swapped_tiles_cannot_be_put_right():
    assert not mine.is_solvable(read("213456780"), GOAL)


def test_each_heuristic_beats_the_last():
    board = read("321456870")
    assert mine.misplaced(board, GOAL) < mine.manhattan(board, GOAL) < mine.strong_heuristic(board)
    assert mine.manhattan(read("3210"), read("1230")) == 2
    assert mine.strong_heuristic(read("780654123")) <= 26


@pytest.mark.parametrize("search", [mine.a_star, mine.ida_star])
def test_finds_the_fewest_moves(search):
    problem = SlidingPuzzle(read("172583406"), GOAL, mine.moves)
    assert len(search(problem, mine.strong_heuristic)) == 12


def test_a_star_gives_up_when_there_is_no_goal():
    problem = Graph("A", [], [("A", "B", 1), ("A", "C", 5), ("B", "C", 1), ("C", "A", 1)])
    assert mine.a_star(problem, problem.h) is None


def test_a_binary_tree_branches_by_two():
    assert mine.effective_branching_factor(15, 3) == pytest.approx(2, abs=0.001)
