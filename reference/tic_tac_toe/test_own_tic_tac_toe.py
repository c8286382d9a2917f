"""Tests of the kind that earn the `own_tests` points."""

from tic_tac_toe import best_move, evaluate, minimax, moves, player, winner

from searchkit import GameTree


def test_the_sides_take_turns():
    assert [player("........."), player("X........")] == ["X", "O"]


def test_a_win_ends_the_game():
    assert (winner("XX.OO...."), moves("XX.OO....")) == (None, [2, 5, 6, 7, 8])
    assert (winner("XXXOO...."), moves("XXXOO....")) == ("X", [])


def test_the_centre_lies_on_four_lines():
    assert evaluate("....X....") == 4


def test_minimax_expects_the_worst():
    assert minimax(GameTree.nested([[4, 7], [9, 1]]), "A", 2) == (4, "B")


def test_best_move_blocks():
    assert best_move("XX..O....") == 2
