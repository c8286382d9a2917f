"""Writes the public checks' charts.csv. From the course's folder:

PYTHONPATH=assignments/queens_and_knights python reference/queens_and_knights/record_charts.py
"""

import csv
import io
import itertools
from collections.abc import Iterator

from chess_oracles import KnownKnights, KnownQueens
from queens_and_knights_checks.charts import CHARTS, Partial
from queens_and_knights_checks.puzzles import Puzzle

HEADER = ("puzzle", "n", "depth", "step", "rank", "cut_off", "may_skip")
FROM_THE_LEFT = 150  # positions, which pass a dead end whose full row is the fourth empty one


def entered(puzzle: Puzzle, *, any_ties: bool) -> set[Partial]:
    """Where a search for one solution can get to, with the handout's tie-break or with any."""
    found = set()

    def solves(partial: Partial) -> bool:
        found.add(partial)
        alive = (option for option in puzzle.options(partial) if not option.cut_off)
        for _, tied in itertools.groupby(alive, lambda o: o.rank[:1] if any_ties else o.rank):
            if sum(solves((*partial, option.step)) for option in tied):
                return True
        return len(partial) == puzzle.length

    solves(puzzle.root)
    return found


def from_the_left(puzzle: Puzzle, partial: Partial = ()) -> Iterator[Partial]:
    """Where a search for every solution gets to, if it tries the columns in their own order."""
    yield partial
    for option in sorted(puzzle.options(partial)):
        if not option.cut_off:
            yield from from_the_left(puzzle, (*partial, option.step))


def charted() -> Iterator[tuple[Puzzle, set[Partial]]]:
    """Each board, with the partial solutions whose options are recorded. None ends a solution."""
    for n in (*range(4, 13), 25):
        puzzle = KnownQueens(n)
        positions = set(from_the_left(puzzle)) if n <= 7 else entered(puzzle, any_ties=n == 8)
        if n == 11:
            positions.update(itertools.islice(from_the_left(puzzle), FROM_THE_LEFT))
        yield puzzle, {each for each in positions if len(each) < min(n - 1, 18)}
    for n in (6, 8, 12):
        tour = KnownKnights(n)
        positions = entered(tour, any_ties=n == 6)
        yield tour, {each for each in positions if len(each) <= tour.length * 3 // 4}


def rows(puzzle: Puzzle, positions: set[Partial], partial: Partial) -> Iterator[tuple[object, ...]]:
    """The steps below a partial solution, depth-first."""
    for step, rank, cut_off, may_skip in puzzle.options(partial) if partial in positions else ():
        ranks, skip = " ".join(map(str, rank)), "yes" if may_skip else ""
        yield puzzle.name, puzzle.n, len(partial), step, ranks, cut_off, skip
        yield from rows(puzzle, positions, (*partial, step))


def recorded() -> str:
    """The file's text."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADER)
    for puzzle, positions in charted():
        writer.writerows(rows(puzzle, positions, puzzle.root))
    return text.getvalue()


if __name__ == "__main__":
    CHARTS.write_text(recorded(), encoding="utf-8")
