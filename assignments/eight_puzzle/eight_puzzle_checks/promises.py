"""The promises about boards, heuristics and branching factors."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from sliding_puzzle import GOAL, Board

from eight_puzzle_checks.boards import SOLVABLE, Measured
from eight_puzzle_checks.cases import Pair, swapped
from eight_puzzle_checks.pictures import boards
from searchkit.answers import as_bool, as_collection, as_number, count, show
from searchkit.failure import fail
from searchkit.pictures import Colour
from searchkit.solution import Solution

OFF_THE_EDGE = "The blank runs off one edge of the board, and comes back at another."
THREE_BY_THREE = "The width is taken to be 3, instead of being worked out from the board."
COUNTS_BLANK = "The blank is counted as a tile."
USUAL_GOAL = "The tiles are taken to belong in the usual order, whatever `goal` says."
BLANK_ROW = "The blank's row matters on boards of even width, and only there."
ROOT_OF_NODES = "Only the deepest level is counted: b**depth, instead of the sum over all levels."
WRONG_LEVELS = "The sum has a term too few or too many: it runs from b**0 to b**depth."
NOT_PRECISE = "The search for b stops too soon, or b is rounded."

TOLERANCE = 0.001 + 1e-8


def _is_board_like(value: Any, board: Board) -> bool:
    return isinstance(value, tuple) and len(value) == len(board) and set(value) == set(board)


def expect_moves(solution: Solution, board: Board) -> list[Board]:
    """The boards are all one slide away, all different, and as many as there should be."""
    n, answer = math.isqrt(len(board)), solution.call("moves", board=board)
    slid: dict[int, Board] = {}
    for other in as_collection(answer):
        if not _is_board_like(other, board):
            fail(f"It returned {show(answer)}, but {show(other)} is not a board of these tiles.")
        other = tuple(map(int, other))
        _expect_one_slide(board, other)
        if (tile := other[board.index(0)]) in slid:
            fail(f"It returned {other} twice.")
        slid[tile] = other
    rims = sum(line in (0, n - 1) for line in divmod(board.index(0), n))
    if len(slid) < 4 - rims:
        place = ("away from the edges", "on an edge", "in a corner")[rims]
        yours: list[tuple[str, Board, Colour]] = [
            (f"Tile {tile} slides", other, "yours") for tile, other in slid.items()
        ]
        fail(
            f"It returned {show(answer)}, with {count(len(slid), 'slide')}, but the blank is "
            f"{place}, where {4 - rims} tiles can slide into it.",
            misconception=THREE_BY_THREE if n != 3 else "",
            picture=partial(boards, "A slide is left out", ("Board", board), *yours),
        )
    return list(slid.values())


def _expect_one_slide(board: Board, other: Board) -> None:
    n, (first, last) = math.isqrt(len(board)), sorted([board.index(0), other.index(0)])

    def reject(reason: str, why: str = THREE_BY_THREE if n != 3 else "") -> None:
        fail(
            f"It returned {other} among its boards, but that is not one slide away: {reason}.",
            misconception=why,
            picture=partial(
                boards, "The counterexample", ("Board", board), ("No slide", other, "bad")
            ),
        )

    if first == last:
        reject("the blank has not moved")
    if swapped(other, 0, board[other.index(0)]) != board:
        reject("more than one tile has moved")
    if last - first == 1 and last % n == 0:
        reject("a tile has gone round the end of a row", OFF_THE_EDGE)
    if last - first not in (1, n):
        if last - first in (len(board) - 1, len(board) - n):
            reject("a tile has gone right across the board", OFF_THE_EDGE)
        reject("the tile that has moved did not touch the blank")


def _beside_goal(board: Board, goal: Board) -> Any:
    return partial(boards, "The counterexample", ("Goal", goal), ("Board", board, "mark"))


def expect_solvability(solution: Solution, pair: Pair) -> None:
    """`is_solvable` knows whether slides lead from the board to the goal."""
    board, goal, solvable = pair
    if (said := as_bool(solution.call("is_solvable", board=board, goal=goal))) != solvable:
        n = math.isqrt(len(board))
        truth = "slides do" if solvable else "no slides can"
        in_other_half = swapped(goal) in SOLVABLE[n]
        rows_differ = (board.index(0) // n - goal.index(0) // n) % 2
        fail(
            f"It returned {said}, but {truth} turn {board} into {goal}.",
            misconception=USUAL_GOAL if in_other_half else BLANK_ROW if rows_differ else "",
            picture=_beside_goal(board, goal),
        )


def expect_measure(solution: Solution, function: str, case: Measured) -> None:
    """`misplaced` or `manhattan` has the known value."""
    board, goal, expected = case.board, case.goal, getattr(case, function)
    got = as_number(solution.call(function, board=board, goal=goal))
    if got == expected:
        return
    if got - expected == (case.blank if function == "manhattan" else case.blank > 0):
        why = COUNTS_BLANK
    elif list(goal) != [*range(1, len(goal)), 0]:
        why = USUAL_GOAL
    else:
        why = THREE_BY_THREE if len(board) != 9 else ""
    fail(
        f"It returned {got:g}, but for {board} and the goal {goal} the answer is {expected}.",
        misconception=why,
        picture=_beside_goal(board, goal),
    )


def estimates_of(solution: Solution, some: Sequence[Board]) -> Iterator[tuple[Board, float]]:
    """Each board with its `strong_heuristic`."""
    for (board,), answer in solution.sweep("strong_heuristic", "board", zip(some)):
        yield board, as_number(answer)


def expect_admissible(board: Board, estimate: float, fewest_moves: int) -> None:
    """The estimate lies between 0 and the truth."""
    if estimate < 0:
        fail(f"It returned {estimate:g}, but an estimate is never negative.")
    if estimate > fewest_moves + 1e-9:
        fail(
            f"It returned {estimate:g}, but {board} needs only {count(fewest_moves, 'move')}.",
            picture=_beside_goal(board, GOAL),
        )


def expect_branching_factor(solution: Solution, nodes: int, depth: int) -> None:
    """The tree for a slightly smaller b is too small, and that for a slightly larger too large."""
    b = as_number(solution.call("effective_branching_factor", nodes=nodes, depth=depth))
    if not 1 - TOLERANCE <= b <= nodes:
        fail(f"It returned {b:.10g}, but b lies between 1 and the number of nodes.")
    far_below, low, size, high, far_above = (
        sum((b + offset) ** level for level in range(depth + 1))
        for offset in (-0.06, -TOLERANCE, 0.0, TOLERANCE, 0.06)
    )
    if not low <= nodes <= high:
        root = math.isclose(b**depth, nodes, rel_tol=0.01)
        miscounts = [size - 1, (size - 1) / b, size * b + 1]  # no root, a level less, a level more
        if root:
            why = ROOT_OF_NODES
        elif any(math.isclose(each, nodes, rel_tol=0.001) for each in miscounts):
            why = WRONG_LEVELS
        else:
            why = NOT_PRECISE if far_below < nodes < far_above else ""
        way = "large" if low > nodes else "small"
        fail(
            f"It returned {b:.10g}, which is more than 0.001 too {way}: with that b, "
            f"a tree of depth {depth} has {size:,.10g} nodes, not {nodes:,}.",
            misconception=why,
        )
