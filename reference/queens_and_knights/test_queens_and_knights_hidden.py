"""The hidden checks: the same promises, on more positions and other boards."""

from chess_promises import (
    earlier,
    expect_forward_checking,
    expect_knight_moves,
    expect_one,
    expect_ordered_columns,
    expect_ordered_jumps,
    expect_safe_columns,
    positions,
    watch_one,
)
from chess_rules import KnightRules, QueenRules
from chess_traces import expect_ordering, expect_pruning

from searchkit.checks import Cases, check

UNFILLED = Cases(positions(QueenRules, 9, 25), 20, smaller=earlier)
PATHS = Cases(positions(KnightRules, 6, 12), 30, smaller=earlier)
TEN = Cases(fixed=[10])


@check("safe_columns", "answer", UNFILLED)
def test_safe_columns_on_larger_boards(solution, position):
    """safe_columns gives, for each empty row, the columns that no queen attacks."""
    expect_safe_columns(solution, *position)


@check("all_queens", "pruning", Cases(fixed=[8]))
def test_eight_queens_check_forward(solution, n):
    """all_queens searches depth-first, and never goes on where an empty row has no safe square."""
    expect_forward_checking(solution, n)


@check("ordered_columns", "answer", UNFILLED)
def test_ordered_columns_on_larger_boards(solution, position):
    """ordered_columns gives the columns that survive forward checking, least constraining first."""
    expect_ordered_columns(solution, *position)


@check("place_queens", "answer", Cases(fixed=[9, 10, 11]))
def test_place_more_queens(solution, n):
    """place_queens returns a solution, or None if there is none."""
    expect_one(solution, "place_queens", n)


@check("place_queens", "ordering", Cases(fixed=[9, 12]))
def test_place_more_queens_in_order(solution, n):
    """place_queens checks forward, and tries the least constraining column first."""
    trace = watch_one(solution, "place_queens", n)
    expect_ordering(trace)
    expect_pruning(trace)


@check("knight_moves", "answer", Cases(fixed=[6, 7, 9, 13]))
def test_knight_moves_on_other_boards(solution, n):
    """knight_moves returns the squares of the board that are a knight's move away, once each."""
    expect_knight_moves(solution, n)


@check("ordered_jumps", "answer", PATHS)
def test_ordered_jumps_on_larger_boards(solution, position):
    """ordered_jumps gives the unvisited squares one move away, fewest onward moves first."""
    expect_ordered_jumps(solution, *position)


@check("closed_tour", "answer", Cases(fixed=[9, 11, 13]))
def test_no_tour_of_an_odd_board(solution, n):
    """closed_tour returns None for an odd board, which needs no search."""
    expect_one(solution, "closed_tour", n)


@check("closed_tour", "ordering", TEN)
def test_a_larger_tour_in_order(solution, n):
    """closed_tour searches depth-first, and tries the square with the fewest onward moves first."""
    expect_ordering(watch_one(solution, "closed_tour", n))


@check("closed_tour", "pruning", TEN)
def test_a_larger_tour_keeps_a_way_home(solution, n):
    """closed_tour never goes on from a path that has used up the ways back to the corner."""
    expect_pruning(watch_one(solution, "closed_tour", n))
