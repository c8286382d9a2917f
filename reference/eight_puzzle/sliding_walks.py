"""Makes the record that the public checks count effort from: `RECORD.write_text(record())`."""

import functools
import itertools
import textwrap
from collections.abc import Callable, Iterator
from string import ascii_letters

from eight_puzzle_checks.boards import BENCHMARK
from sliding_puzzle import GOAL, Board
from sliding_truth import city_blocks, layers, slides

Walk = tuple[Board, ...]
ROWS = [slice(first, first + 3) for first in (0, 3, 6)]
COLUMNS = [slice(first, 9, 3) for first in range(3)]


def _with_conflicts(lines: list[slice], board: Board) -> int:
    """Manhattan distance, and 2 for each of the lines whose own tiles are out of order."""
    at_home = ([tile for tile in board[line] if tile and tile in GOAL[line]] for line in lines)
    return city_blocks(board) + 2 * sum(tiles != sorted(tiles) for tiles in at_home)


def _solutions(walk: Walk, fewest: dict[Board, int]) -> Iterator[Walk]:
    if walk[-1] == GOAL:
        yield walk
    for board in slides(walk[-1]):
        if fewest[board] < fewest[walk[-1]]:
            yield from _solutions((*walk, board), fewest)


def _unavoidable(solutions: list[Walk], h: Callable[[Board], int]) -> list[Walk]:
    """A walk to each board that A* must expand."""
    level = min(max((g + h(board), -g) for g, board in enumerate(each)) for each in solutions)
    walks, seen = [solutions[0][:1]], {solutions[0][0]}
    for walk in walks:
        for board in slides(walk[-1]):
            if board not in seen and (len(walk) + h(board), -len(walk)) < level:
                seen.add(board)
                walks.append((*walk, board))
    return walks


def _written(walks: list[Walk]) -> str:
    """The walks as `recorded_steps` reads them, each from where it leaves the one before."""
    tiles = {"".join(str(b[a.index(0)]) for a, b in itertools.pairwise(walk)) for walk in walks}
    text = ""
    for before, walk in itertools.pairwise(["", *sorted(tiles)]):
        shared = next((i for i, (a, b) in enumerate(zip(before, walk)) if a != b), len(before))
        text += ascii_letters[shared] * (shared < len(before)) + walk[shared:]
    return textwrap.fill(text, 100)


def record() -> str:
    """Every shortest solution, and what A* must expand with heuristics on both sides of the target.

    The count is a lower bound whichever other walks are there, so long as no solution is missing.
    """
    fewest = {board: moves for moves, layer in enumerate(layers()) for board in layer}
    heuristics = [
        functools.cache(functools.partial(_with_conflicts, lines))
        for lines in ([], ROWS, COLUMNS, ROWS + COLUMNS)
    ]
    entries = []
    for known in BENCHMARK:
        solutions = list(_solutions((known.board,), fewest))
        others = [walk for h in heuristics for walk in _unavoidable(solutions, h)]
        entries.append(_written(solutions + others))
    return "\n\n".join(entries) + "\n"
