"""The promises about pieces and layouts."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from squares_puzzles import Layout, Piece, Placement

from painted_squares_checks.geometry import COMPASS, clashes, sides
from painted_squares_checks.pictures import board
from searchkit.answers import as_collection, as_int, as_sequence, count, show
from searchkit.failure import fail
from searchkit.solution import Solution

CLOCKWISE = "The piece turns clockwise. A counter-clockwise turn moves north to west."
FEW_TURNS = "Only 0 to 3 turns are handled, but any integer is allowed."
REUSED = "A piece that is already on the board is offered again, perhaps with other turns."
ABOVE = "The side is not compared with the south side of the turned piece one row up."
BESIDE = "The side is not compared with the east side of the turned piece on its left."
WRAPS = "The first square of a row is compared with the last of the row before."
ONE_COLUMN = "The wrong sides are compared: in one column a piece has no neighbour on its left."
LOOK_ALIKE = "Placements that look alike are merged, but each index and each turn counts."


class Puzzle(NamedTuple):
    """A puzzle, with the number of its full layouts."""

    pieces: list[Piece]
    rows: int
    cols: int
    layouts: int

    def ask(self, solution: Solution, function: str) -> Any:
        """Put the puzzle to one of the student's functions."""
        return solution.call(function, pieces=self.pieces, rows=self.rows, cols=self.cols)


class Position(NamedTuple):
    """A puzzle that is partly laid out."""

    pieces: list[Piece]
    rows: int
    cols: int
    placed: Layout


def expect_turned(solution: Solution, piece: Piece, turns: int) -> None:
    """Each paint faces the way that so many quarter turns leave it."""

    def after(quarters: int) -> tuple[str, ...]:
        paints = {side.facing: side.paint for side in sides([piece], 1, [(0, quarters % 4)])}
        return tuple(paints[direction] for direction in COMPASS)

    answer = as_sequence(solution.call("rotate", piece=piece, turns=turns), length=4)
    if answer != after(turns):
        backwards = CLOCKWISE if answer == after(-turns) else ""
        fail(
            f"It returned {show(answer)}, but after {count(turns, 'turn')} the piece is "
            f"{after(turns)}.",
            misconception=backwards if 0 <= turns <= 3 else FEW_TURNS,
        )


def expect_extensions(solution: Solution, position: Position) -> None:
    """The answer holds each placement that the board would accept, once."""
    pieces, rows, cols, placed = position
    answer = solution.call("extensions", pieces=pieces, rows=rows, cols=cols, placed=placed)
    offered = Counter(_as_placement(item, len(pieces)) for item in as_collection(answer))
    for placement, times in offered.items():
        if len(placed) == len(pieces):
            fail(f"The board is full, so nothing fits, but it returned {show(answer)}.")
        if times > 1:
            fail(f"It returned {placement} {times} times instead of once.")
        _expect_legal(f"It offered {placement}", position._replace(placed=(*placed, placement)))
    unused = sorted(set(range(len(pieces))).difference(index for index, _ in placed))
    for placement in itertools.product(unused, range(4)):
        if placement not in offered and not any(clashes(pieces, cols, (*placed, placement))):
            _fail_for_missing(position, placement, list(offered))


def expect_solved(solution: Solution, puzzle: Puzzle) -> Layout | None:
    """The answer, which must be a full and legal layout, or None if the puzzle has none."""
    pieces, rows, cols, layouts = puzzle
    answer = puzzle.ask(solution, "solve")
    if answer is None:
        if layouts:
            fail(f"It returned None, but this {rows} x {cols} puzzle can be solved.")
        return None
    layout = tuple(_as_placement(item, len(pieces)) for item in as_sequence(answer))
    if len(layout) != len(pieces):
        due = f"a full layout has {len(pieces)}" if layouts else "with no solution None is due"
        fail(f"It returned {show(answer)}, with {count(len(layout), 'placement')}, but {due}.")
    _expect_legal(f"It returned {layout}", Position(pieces, rows, cols, layout))
    return layout


def expect_counted(solution: Solution, puzzle: Puzzle) -> None:
    """The answer is the number of full layouts."""
    answer = as_int(puzzle.ask(solution, "count_solutions"))
    if answer != puzzle.layouts:
        merged = 0 < answer < puzzle.layouts and puzzle.layouts % answer == 0
        fail(
            f"It returned {show(answer)}, but this {puzzle.rows} x {puzzle.cols} puzzle has "
            f"{count(puzzle.layouts, 'full layout')}.",
            misconception="Not every layout is counted: those that only look alike all count."
            if merged
            else "",
        )


def earlier_positions(position: Position) -> Iterator[Position]:
    """The same puzzle with fewer pieces placed, or without its last row."""
    pieces, rows, cols, placed = position
    for size in range(len(placed)):
        yield position._replace(placed=placed[:size])
    used = [index for index, _ in placed]
    if len(placed) < len(pieces) - cols:
        order = used + [index for index in range(len(pieces)) if index not in used]
        renumbered = tuple((index, turns) for index, (_, turns) in enumerate(placed))
        yield Position([pieces[index] for index in order[:-cols]], rows - 1, cols, renumbered)


def _as_placement(item: Any, size: int) -> Placement:
    pair = as_sequence(item, "A placement", 2)
    index, turns = as_int(pair[0], "A piece's index"), as_int(pair[1], "A number of turns")
    if not (0 <= index < size and 0 <= turns <= 3):
        fail(
            f"{show(item)} is no placement: it should be (index, turns), with an index from 0 to "
            f"{size - 1} and 0 to 3 turns."
        )
    return index, turns


def _expect_legal(claim: str, position: Position) -> None:
    pieces, _, cols, layout = position

    def refuse(problem: str, misconception: str) -> None:
        fail(
            f"{claim}, but {problem}.",
            misconception=misconception,
            picture=lambda: board("Your layout", *position),
        )

    for index, times in Counter(index for index, _ in layout).items():
        if times > 1:
            refuse(f"that uses piece {index} more than once", REUSED)
    for old, new in clashes(pieces, cols, layout):
        refuse(
            f"then {layout[new.square]} has {new.paint!r} on its {COMPASS[new.facing]} side, "
            f"where {layout[old.square]} has {old.paint!r}",
            ABOVE if new.facing.imag else BESIDE,
        )


def _fail_for_missing(position: Position, missing: Placement, offered: Sequence[Placement]) -> None:
    pieces, rows, cols, placed = position

    def look(placement: Placement) -> set[tuple[complex, str]]:
        return {(side.facing, side.paint) for side in sides(pieces, cols, [placement])}

    starts_a_row = placed and len(placed) % cols == 0
    wraps = (WRAPS if cols > 1 else ONE_COLUMN) if starts_a_row else ""
    fail(
        f"{missing} fits the next vacancy, but it is missing from the answer, {show(offered)}.",
        misconception=LOOK_ALIKE if look(missing) in map(look, offered) else wraps,
        picture=lambda: board(f"{missing} fits too", pieces, rows, cols, (*placed, missing)),
    )
