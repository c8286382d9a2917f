"""The public checks. Each states a promise that your code must keep."""

from queens_and_knights_checks.pictures import board_picture, replay
from queens_and_knights_checks.promises import (
    earlier,
    expect_all_queens,
    expect_forward_checking,
    expect_knight_moves,
    expect_large,
    expect_one,
    expect_ordered_columns,
    expect_ordered_jumps,
    expect_safe_columns,
    positions,
    watch_one,
)
from queens_and_knights_checks.rules import KnightRules, QueenRules
from queens_and_knights_checks.traces import expect_ordering, expect_pruning
from searchkit.checks import Cases, check, reuse, showcase

OPENINGS = [(1, ()), (2, ()), (4, ()), (4, (0,)), (4, (1,)), (4, (1, 3, 0)), (5, ()), (6, (1,))]
OPENINGS += [(7, (column,)) for column in range(7)] + [
    (6, (0, 2, 4, 1)),
    (8, (0, 4)),
    (8, (3, 1, 6)),
]
UNFILLED = Cases(positions(QueenRules, 5, 12), 20, fixed=OPENINGS, smaller=earlier)
FILLED = Cases(fixed=[(1, (0,)), (4, (1, 3, 0, 2))])

WALK = ((0, 0), (1, 2), (2, 4), (4, 3), (3, 1), (2, 3), (0, 2), (1, 0), (2, 2), (0, 1), (1, 3))
ROUND_THE_EDGE = ((0, 0), (1, 2), (2, 0), (0, 1), (2, 2), (1, 0), (0, 2), (2, 1))
WALKS = [(3, ROUND_THE_EDGE[:7]), (3, ROUND_THE_EDGE)]
WALKS += [(n, WALK[:length]) for n in (5, 6) for length in range(1, len(WALK) + 1)]
PATHS = Cases(positions(KnightRules, 5, 8), 20, fixed=WALKS, smaller=earlier)


def sizes(*each):
    return Cases(fixed=each)


@check("safe_columns", "answer", UNFILLED, FILLED)
def test_safe_columns(solution, position):
    """safe_columns gives, for each empty row, the columns that no queen attacks: on a full
    board, an empty list."""
    expect_safe_columns(solution, *position)


@check("all_queens", "answer", sizes(1, 2, 3, 4, 5, 6, 7, 8))
def test_all_queens(solution, n):
    """all_queens returns every solution, once each."""
    expect_all_queens(solution, n)


@check("all_queens", "pruning", sizes(4, 5, 6, 7))
def test_all_queens_checks_forward(solution, n):
    """all_queens searches depth-first, and never goes on where an empty row has no safe square."""
    expect_forward_checking(solution, n)


@check("ordered_columns", "answer", UNFILLED)
def test_ordered_columns(solution, position):
    """ordered_columns gives the columns that survive forward checking, least constraining first."""
    expect_ordered_columns(solution, *position)


@check("place_queens", "answer", sizes(1, 2, 3, 4, 5, 6, 7, 8))
def test_place_queens(solution, n):
    """place_queens returns a solution, or None if there is none."""
    expect_one(solution, solution.question, n)


@check("place_queens", "ordering", sizes(4, 5, 6, 7, 8, 10))
def test_place_queens_in_order(solution, n):
    """place_queens checks forward, and tries the least constraining column first."""
    trace = watch_one(solution, "place_queens", n)
    expect_ordering(trace)
    expect_pruning(trace)


@check("place_queens", "large", sizes(25))
def test_place_25_queens(solution, n):
    """With the handout's tie-break, place_queens places 25 queens within 400 visits."""
    expect_large(solution, solution.question, n)


@check("knight_moves", "answer", sizes(1, 2, 3, 4, 5, 8, 12))
def test_knight_moves(solution, n):
    """knight_moves returns the squares of the board that are a knight's move away, once each."""
    expect_knight_moves(solution, n)


@check("ordered_jumps", "answer", PATHS)
def test_ordered_jumps(solution, position):
    """ordered_jumps gives the unvisited squares one move away, fewest onward moves first."""
    expect_ordered_jumps(solution, *position)


test_closed_tour = reuse(
    test_place_queens,
    sizes(1, 2, 3, 4, 6, 5, 7),
    question="closed_tour",
    promise="closed_tour returns a closed tour from the corner, or None if there is none.",
)


@check("closed_tour", "ordering", sizes(6, 8))
def test_closed_tour_in_order(solution, n):
    """closed_tour searches depth-first, and tries the square with the fewest onward moves first."""
    expect_ordering(watch_one(solution, "closed_tour", n))


@check("closed_tour", "pruning", sizes(6, 8))
def test_closed_tour_keeps_a_way_home(solution, n):
    """closed_tour never goes on from a path that has used up the ways back to the corner."""
    expect_pruning(watch_one(solution, "closed_tour", n))


test_large_tours = reuse(
    test_place_25_queens,
    sizes(8, 12),
    question="closed_tour",
    promise="With the handout's tie-break, closed_tour tours 8 x 8 and 12 x 12 within 400 visits.",
)


@showcase("place_queens")
def show_six_queens(solution):
    trace = watch_one(solution, "place_queens", 6)
    return replay("Your search for 6 queens", trace.rules, trace.visits[:40])


@showcase("closed_tour")
def show_tour(solution):
    trace = watch_one(solution, "closed_tour", 8)
    return board_picture("Your knight's longest path", trace.rules, max(trace.visits, key=len))
