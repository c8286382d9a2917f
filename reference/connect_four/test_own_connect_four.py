"""Tests of the kind that earn the `own_tests` points."""

import functools

from connect_four import deepening_move, evaluate, mcts_move, moves, outcome, play, winner
from four_games import EMPTY, ConnectFour, SampledTree


def after(columns):
    return functools.reduce(play, map(int, columns), EMPTY)


def test_the_middle_is_better_than_the_edge():
    assert 1 > evaluate(after("3")) > evaluate(after("0")) > 0


def test_deepening_blocks_and_wins():
    game = ConnectFour(moves, play, winner)
    assert deepening_move(game, after("01010"), 12) == after("010100")
    assert winner(deepening_move(game, after("010101"), 12)) == "X"


def test_monte_carlo_sees_the_refutation():
    game = SampledTree("A", {"A": "BC", "B": "DEF"}, {"D": 1, "E": 1, "F": -1})
    assert mcts_move(game, "A", 100) == "C"


def test_a_drawn_endgame():
    assert outcome(after("04503251326433312443420114121565000266")) == 0
