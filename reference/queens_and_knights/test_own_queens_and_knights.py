"""Tests of the kind that earn the `own_tests` points."""

from chessboards import CORNER, Diary, unwatched
from queens_and_knights import all_queens, closed_tour, knight_moves, place_queens, safe_columns


def test_a_queen_in_the_corner():
    assert safe_columns(3, (0,)) == [{2}, {1}]


def test_four_queens_have_two_solutions():
    assert sorted(all_queens(4, unwatched())) == [(1, 3, 0, 2), (2, 0, 3, 1)]


def test_three_queens_cannot_be_placed():
    assert place_queens(3, unwatched()) is None


def test_a_tour_ends_a_move_from_its_start():
    tour = closed_tour(6, unwatched())
    assert len(set(tour)) == 36
    assert CORNER in knight_moves(6, tour[-1])


def test_an_odd_board_needs_no_search():
    diary = Diary()
    assert closed_tour(7, diary.visit) is None
    assert not diary.visits
