"""How many boards the grader's A* has to expand, worked out from theory and not by running it.

That A* ranks the waiting boards by f, and then by the larger g. Pick any rank as a water level,
and let the water spread from the start over the boards that rank lower. So long as the goal stays
dry, A* expands every wet board. The tables give C*, so only the levels with f = C* need trying.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import partial
from operator import itemgetter

from sliding_puzzle import GOAL, Board

from eight_puzzle_checks.boards import BENCHMARK, Known
from eight_puzzle_checks.promises import estimates_of
from searchkit.failure import fail
from searchkit.solution import Solution

WITH_MANHATTAN = 77_917  # what the grader's A* expands on the benchmark
PERCENT = 65
ALLOWED = WITH_MANHATTAN * PERCENT // 100
TOO_WEAK = "The estimate is above Manhattan distance too seldom, or by too little."

Estimate = Callable[[Collection[Board]], Mapping[Board, float]]

_TOUCHING = (
    (1, 3),
    (0, 2, 4),
    (1, 5),
    (0, 4, 6),
    (1, 3, 5, 7),
    (2, 4, 8),
    (3, 7),
    (4, 6, 8),
    (5, 7),
)
_SWAPS = [
    [itemgetter(*({a: b, b: a}.get(square, square) for square in range(9))) for b in touching]
    for a, touching in enumerate(_TOUCHING)
]


def surely_expanded(known: Known, estimate: Estimate, most: int) -> int:
    """A lower bound on the expansions for one board, for any estimates. It stops above `most`."""
    best = known.fewest_moves
    wet: dict[Board, int] = {}  # with the least g
    shore = defaultdict(set, {0: {known.board}})  # by g
    for least_g in range(best + 1, -1, -1):
        count = len(wet)
        # After the first level, only boards with at least this g can be newly wet.
        for g in range(0 if least_g > best else least_g, best + 1):
            if not shore[g]:
                continue
            reached = {board for board in shore[g] if wet.get(board, g + 1) > g}
            h = estimate(reached)
            shore[g] = {board for board in reached if g + h[board] <= best}
            flooded = {board for board in shore[g] if g + h[board] < best or g >= least_g}
            if GOAL in flooded:
                return count
            wet |= dict.fromkeys(flooded, g)
            shore[g + 1].update([swap(b) for b in flooded for swap in _SWAPS[b.index(0)]])
            if least_g > best and len(wet) > most:
                return len(wet)
    return len(wet)


def known_estimates(solution: Solution) -> dict[Board, float]:
    """The answers of `strong_heuristic` so far. Checks share them, so that none is asked twice."""
    return solution.remember("estimates", dict)


def estimates_for(solution: Solution, boards: Collection[Board]) -> dict[Board, float]:
    """A table of estimates that has at least these boards."""
    table = known_estimates(solution)
    if missing := [board for board in boards if board not in table]:
        table.update(estimates_of(solution, missing))
    return table


def expect_few_expansions(expanded: int, qualifier: str = "") -> None:
    """The total for the benchmark is within what is allowed."""
    if expanded > ALLOWED:
        fail(
            f"On the {len(BENCHMARK)} boards, A* expands {WITH_MANHATTAN:,} states with Manhattan "
            f"distance, and {qualifier}{expanded:,} ({expanded / WITH_MANHATTAN:.1%}) with your "
            f"estimates. At most {ALLOWED:,} ({PERCENT}%) are allowed.",
            misconception=TOO_WEAK,
            counterexample=(
                "from eight_puzzle import strong_heuristic\n"
                "from experiment import expansions, manhattan\n\n"
                "print(expansions(strong_heuristic) / expansions(manhattan))"
            ),
        )


def expect_strength_in_theory(solution: Solution) -> None:
    """The boards that A* cannot avoid are not already too many."""
    total = 0
    for known in BENCHMARK:
        if total <= WITH_MANHATTAN:
            total += surely_expanded(
                known, partial(estimates_for, solution), WITH_MANHATTAN - total
            )
    expect_few_expansions(total, "at least ")
