"""Writes the public checks' charts.csv. From the course's folder:

PYTHONPATH=assignments/queens_and_knights python reference/queens_and_knights/record_charts.py
"""

import csv
import io
import itertools
from collections.abc import Iterator

from chess_oracles import KnownKnights, KnownQueens
from queens_and_knights_checks.charts import CHARTS, Partial, fingerprint
from queens_and_knights_checks.puzzles import Puzzle

HEADER = ("puzzle", "n", "position", "step", "rank", "cut_off", "may_skip")
FROM_THE_LEFT = 150  # positions, which pass a dead end whose full row is the fourth empty one
WITH_GAPS = (9, 10, 12)  # boards whose queens cannot be placed in order by following the chart
OPENING = 4  # squares of a 6 x 6 tour, which leave far too much to finish by trying every path


def entered(puzzle: Puzzle, *, any_ties: bool) -> dict[Partial, bool]:
    """Where a search for one solution can get to, and whether a solution lies ahead of it.

    The search breaks ties as the handout does, or in any way.
    """
    found = {}

    def solves(partial: Partial) -> bool:
        alive = (option for option in puzzle.options(partial) if not option.cut_off)
        ties = itertools.groupby(alive, lambda o: o.rank[:1] if any_ties else o.rank)
        solved = any(sum(solves((*partial, option.step)) for option in tied) for _, tied in ties)
        found[partial] = solved or len(partial) == puzzle.length
        return found[partial]

    solves(puzzle.root)
    return found


def from_the_left(puzzle: Puzzle, partial: Partial = ()) -> Iterator[Partial]:
    """Where a search for every solution gets to, if it tries the columns in their own order."""
    yield partial
    for option in sorted(puzzle.options(partial)):
        if not option.cut_off:
            yield from from_the_left(puzzle, (*partial, option.step))


def queens_positions(puzzle: Puzzle) -> set[Partial]:
    """The placements whose options are recorded. None ends a solution."""
    n, ahead = puzzle.n, entered(puzzle, any_ties=puzzle.n == 8)
    positions = set(from_the_left(puzzle) if n <= 7 else ahead)
    if n == 11:
        positions.update(itertools.islice(from_the_left(puzzle), FROM_THE_LEFT))
    if n in WITH_GAPS:
        positions = {each for each in positions if not ahead[each] or len(each) % 2}
    return {each for each in positions if len(each) < min(n - 1, 18)}


def knights_positions(puzzle: Puzzle) -> set[Partial]:
    """The paths whose options are recorded. On 6 x 6, most are those that lead to no tour."""
    ahead = entered(puzzle, any_ties=puzzle.n == 6)
    return {
        path
        for path, has_tour in ahead.items()
        if len(path) <= puzzle.length * 3 // 4
        if puzzle.n > 6
        or not has_tour
        or len(path) < OPENING
        or any(option.cut_off for option in puzzle.options(path))
    }


def charted() -> Iterator[tuple[Puzzle, set[Partial]]]:
    """Each board, with the partial solutions whose options are recorded."""
    for queens in map(KnownQueens, (*range(4, 13), 25)):
        yield queens, queens_positions(queens)
    for knights in map(KnownKnights, (6, 8, 12)):
        yield knights, knights_positions(knights)


def rows(puzzle: Puzzle, positions: set[Partial]) -> Iterator[tuple[object, ...]]:
    """The steps from each position, in an order that says nothing about the way there."""
    for partial in sorted(positions, key=fingerprint):
        for step, rank, cut_off, may_skip in puzzle.options(partial):
            ranks, skip = " ".join(map(str, rank)), "yes" if may_skip else ""
            yield puzzle.name, puzzle.n, fingerprint(partial), step, ranks, cut_off, skip


def recorded() -> str:
    """The file's text."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADER)
    for puzzle, positions in charted():
        writer.writerows(rows(puzzle, positions))
    return text.getvalue()


if __name__ == "__main__":
    CHARTS.write_text(recorded(), encoding="utf-8")
