"""What the checks expect of the functions that look one step ahead."""

import itertools
from collections.abc import Callable
from typing import Any

from chessboards import Square

from queens_and_knights_checks.pictures import board_picture
from queens_and_knights_checks.positions import Choice, Placement
from queens_and_knights_checks.puzzles import KnightsPuzzle, Puzzle, QueensPuzzle
from queens_and_knights_checks.traces import REVERSED
from searchkit.answers import as_collection, as_sequence, count, expect_same_items, show
from searchkit.failure import fail
from searchkit.pictures import Picture


def expect_safe_columns(placement: Placement, answer: Any) -> None:
    """Each empty row is listed with exactly its safe columns."""
    n, queens, safe = placement
    rows = as_sequence(answer, "The answer, with one item for each empty row,", len(safe))
    for row, (got, wanted) in enumerate(zip(rows, safe), len(queens)):
        got = as_collection(got, f"The item for row {row}")
        if len(got) != len(wanted) or set(got) != set(wanted):
            fail(
                f"In row {row} the safe columns are {wanted}, but it gave {show(list(got))}.",
                picture=lambda: board_picture("The counterexample", QueensPuzzle(n), queens),
            )


def expect_knight_moves(square: Square, moves: list[Square], answer: Any) -> None:
    """The answer holds just the squares that are a move away."""
    found = as_collection(answer)
    for each in found:
        if each not in moves:
            fail(
                f"It gave {show(list(found))}, but no knight's move on this board leads from "
                f"{square} to {show(each)}."
            )
    expect_same_items(found, moves, "square")


def expect_enough_moves(puzzle: KnightsPuzzle, square: Square, answer: Any) -> None:
    """The answer holds other squares of the board, and as many as its edges leave room for."""
    found = as_collection(answer)
    if square in found:
        fail(f"The answer holds {square} itself.")
    if misplaced := puzzle.misplaced(found):
        fail(f"It gave {show(list(found))}, but {misplaced}.")
    # In how many directions there is room for one square, and for two.
    up_down, sideways = ([(at >= gap) + (at + gap < puzzle.n) for gap in (1, 2)] for at in square)
    moves = up_down[0] * sideways[1] + up_down[1] * sideways[0]
    if len(found) != moves:
        fail(f"From {square} a knight has {count(moves, 'move')}, but it gave {show(list(found))}.")


def expect_best_first(puzzle: Puzzle, choice: Choice, answer: Any, noun: str) -> None:
    """The answer holds just the steps that belong in it, and none before a better one."""
    _, partial, merit, cut_off = choice
    given = as_sequence(answer)

    def picture(step: Any, better: Any = None) -> Callable[[], Picture]:
        return lambda: board_picture("The counterexample", puzzle, (*partial, step), better)

    for step in (each for each in cut_off if each in given):
        why = puzzle.dead_end.format(cut_off[step])
        fail(
            f"It gave {show(list(given))}, but after {noun} {step}, {why}.",
            picture=picture(step),
        )
    expect_same_items(given, merit, noun)
    merits = [merit[step] for step in given]
    is_reversed = len(set(merits)) > 2 and merits == sorted(merits, reverse=True)
    for first, second in itertools.pairwise(puzzle.places[step] for step in given):
        if merit[first] > merit[second]:
            fail(
                f"It gave {show(list(given))}, with {puzzle.told(first, merit[first])} before "
                f"{puzzle.told(second, merit[second])}.",
                misconception=REVERSED if is_reversed else "",
                picture=picture(first, second),
            )
