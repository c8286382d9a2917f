"""Tests of the kind that earn the `own_tests` points."""

from puzzle_models import a_star, coin_plan, domino_line, hanoi_plan, tile_layout

from searchkit import Graph


def test_six_coins_take_three_moves():
    assert len(coin_plan("121212")) == 4


def test_three_discs_take_five_moves():
    assert len(hanoi_plan((0, 0, 0), 4)) == 6


def test_a_star_gives_up_without_a_goal():
    problem = Graph("A", [], [("A", "B", 1), ("A", "C", 5), ("B", "C", 1)])
    assert a_star(problem, problem.h) is None


def test_tiles_need_all_four_elements():
    assert tile_layout(("EEEE", "AAAA", "FFFF", "WWWW"), 2, 2)
    assert tile_layout(("EEEE", "AAAA", "FFFF", "EEEE"), 2, 2) is None


def test_dominoes_must_hang_together():
    assert len(domino_line(((1, 2), (3, 2), (2, 2)))) == 3
    assert domino_line(((1, 1), (2, 2))) is None
