"""Counts layouts without visiting them, and draws puzzles whose counts are then known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from hypothesis import strategies as st
from painted_squares_checks.promises import Puzzle
from squares_puzzles import Piece, heap, jigsaw

from searchkit.checks import seeded

# Far below the 50,000 that the handout allows, so that grading is quick.
MOST_PARTIAL_LAYOUTS = 3000


def census(pieces: Sequence[Piece], cols: int) -> Iterator[int]:
    """The number of layouts of each length, from 0 up.

    Layouts are pooled when they use the same pieces and leave the same paints exposed.
    """
    ways = [
        (1 << index, (piece * 2)[shift : shift + 4])
        for index, piece in enumerate(pieces)
        for shift in range(4)
    ]
    pools: Counter[tuple[int, tuple[str, ...], str]] = Counter({(0, (), ""): 1})
    yield 1
    for square in range(len(pieces)):
        before, pools = pools, Counter()
        for (used, souths, exposed), layouts in before.items():
            for bit, (north, west, south, east) in ways:
                if (
                    not used & bit
                    and (square < cols or north == souths[0])
                    and (square % cols == 0 or west == exposed)
                ):
                    pools[used | bit, (*souths, south)[-cols:], east] += layouts
        yield pools.total()


def counted(pieces: list[Piece], rows: int, cols: int) -> Puzzle:
    """The puzzle with its number of full layouts."""
    return Puzzle(pieces, rows, cols, list(census(pieces, cols))[-1])


def puzzles(
    shapes: Sequence[tuple[int, int]], paints: tuple[int, int], solvable: bool | None = None
) -> st.SearchStrategy[Puzzle]:
    """Puzzles of modest size: with a solution, without one, or either."""

    def build(rng: Random, shape: tuple[int, int]) -> Puzzle:
        rows, cols = shape
        while True:
            recipe = rng.randint(*paints), rng.getrandbits(64)
            cut_up = rng.random() < 0.5 if solvable is None else solvable
            pieces = jigsaw(rows, cols, *recipe) if cut_up else heap(rows * cols, *recipe)
            levels = list(census(pieces, cols))
            if sum(levels) <= MOST_PARTIAL_LAYOUTS and solvable in (None, levels[-1] > 0):
                return Puzzle(pieces, rows, cols, levels[-1])

    return seeded(build, shape=st.sampled_from(shapes))


def smaller_puzzles(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The puzzle with a row or a column fewer."""
    pieces = puzzle.pieces
    for rows, cols in ((puzzle.rows - 1, puzzle.cols), (puzzle.rows, puzzle.cols - 1)):
        for first in range(len(pieces) if rows * cols else 0):
            yield counted((pieces * 2)[first : first + rows * cols], rows, cols)
