"""Tests of the kind that earn the `own_tests` points."""

from puzzle_models import (
    a_star,
    coin_bound,
    coin_moves,
    coin_plan,
    domino_line,
    hanoi_bound,
    hanoi_moves,
    hanoi_plan,
    tile_layout,
)

from searchkit import Graph


def test_a_pair_goes_into_a_gap_or_past_the_end():
    assert sorted(coin_moves("12..21")) == ["12....21", "1221", "2112"]


def test_six_coins_take_three_moves():
    plan = coin_plan("121212")
    assert (plan[0], len(plan)) == ("121212", 4)
    assert plan[-1] in ("111222", "222111")
    assert coin_bound("121212") == 2


def test_only_top_discs_move():
    assert sorted(hanoi_moves((1, 0, 0), 3)) == [(0, 0, 0), (1, 2, 0), (2, 0, 0)]


def test_three_discs_take_five_moves():
    plan = hanoi_plan((0, 0, 0), 4)
    assert (plan[0], plan[-1], len(plan)) == ((0, 0, 0), (3, 3, 3), 6)
    assert hanoi_bound((0, 0, 0), 4) == 5


def test_a_star_gives_up_without_a_goal():
    problem = Graph("A", [], [("A", "B", 1), ("A", "C", 5), ("B", "C", 1)])
    assert a_star(problem, problem.h) is None


def test_tiles_need_all_four_elements():
    assert tile_layout(("EEEE", "AAAA", "FFFF", "WWWW"), 2, 2)
    assert tile_layout(("EEEE", "AAAA", "FFFF", "EEEE"), 2, 2) is None


def test_dominoes_must_hang_together():
    assert len(domino_line(((1, 2), (3, 2), (2, 2)))) == 3
    assert domino_line(((1, 1), (2, 2))) is None
