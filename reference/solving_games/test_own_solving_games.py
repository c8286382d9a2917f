"""Tests of the kind that earn the `own_tests` points."""

from dice_games import Pig
from solving_examples import pennies_game, route_graph
from solving_games import (
    expectiminimax,
    is_solved,
    last_one_loses,
    perfect_move,
    retrograde,
    solution_tree,
)


def test_one_open_bridge_is_enough():
    assert solution_tree(route_graph("A", "Z", ["BF"]), "A to Z")[1][0][0].startswith("A to Z via")
    assert not is_solved(route_graph("A", "Z", ["BF", "CG"]), "A to Z")


def test_the_table_and_the_pattern_agree():
    moves = pennies_game(8, 3)
    assert perfect_move(moves, retrograde(moves), 8) == 8 - last_one_loses(8, 3) == 5


def test_a_large_pot_is_held():
    assert expectiminimax(Pig(50), (0, 0, 30, "max"), 2)[1] == (30, 0, 0, "min")
