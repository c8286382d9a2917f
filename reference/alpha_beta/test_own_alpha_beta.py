"""Tests of the kind that earn the `own_tests` points."""

import pytest
from alpha_beta import alpha_beta, minimal_leaves, move_within, order_moves, ordered_alpha_beta

from searchkit import GameTree

# B looks better, but C is.
TRAP = GameTree("A", {"A": "BC", "B": "D", "C": "E"}, {"B": 2, "C": 1, "D": -5, "E": 3})


@pytest.mark.parametrize("search", [alpha_beta, ordered_alpha_beta])
def test_a_cut_off_leaves_the_answer_alone(search):
    assert search(GameTree.nested([[4, 7], [1, 9]]), "A", 2) == (4, "B")


def test_min_likes_low_values():
    assert order_moves(GameTree.nested([2, 1, 3], max_starts=False), "A") == ["C", "B", "D"]


def test_the_minimal_tree_of_chess_at_depth_four():
    assert minimal_leaves(35, 4) == 2449


def test_a_larger_budget_sees_through_the_trap():
    assert [move_within(TRAP, "A", budget) for budget in (3, 100)] == ["B", "C"]
