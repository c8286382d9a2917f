"""The promises that only this assignment makes."""

import itertools

from draughts import Draughts

from alpha_beta_checks.cases import Analysis, Shape
from searchkit import GameTree
from searchkit.answers import as_int, as_number, as_sequence, show
from searchkit.arguments import Given
from searchkit.failure import fail
from searchkit.games import GameCase, GameRun
from searchkit.solution import Solution

ONE_ORDER = "The moves are sorted the same way for both sides. Min likes low values."
LOSES_TIES = "Moves of equal value replace each other, as the keys of a dictionary do."


def expect_best_first(solution: Solution, case: GameCase) -> None:
    """The answer holds every successor once, and none is better than the one before it."""
    game, start = case.game, case.game.start
    answer = solution.call("order_moves", game=Given(GameTree, **game.fields()), state=start)
    run, order, moves = GameRun(game, 1, None), as_sequence(answer), game.successors(start)
    if len(order) != len(moves) or set(order) != set(moves):
        one_per_value = len(order) == len({game.value(move) for move in moves}) < len(moves)
        run.fail(
            f"It returned {show(answer)}, but it should hold just the successors, {show(moves)}.",
            LOSES_TIES if one_per_value else "",
        )
    side, sign = ("Max", 1) if game.max_starts else ("Min", -1)
    for first, second in itertools.pairwise(order):
        if sign * game.value(first) < sign * game.value(second):
            values = [game.value(move) for move in order]
            as_for_max = not game.max_starts and values == sorted(values, reverse=True)
            run.fail(
                f"It returned {show(answer)}, but {side} is to move and prefers {show(second)}, "
                f"with the static value {show(game.value(second))}, to {show(first)}, "
                f"with {show(game.value(first))}.",
                ONE_ORDER if as_for_max else "",
            )


def expect_minimal_leaves(solution: Solution, shape: Shape) -> None:
    """The answer is the recorded number of leaves."""
    branching, depth, leaves = shape
    answer = as_int(solution.call("minimal_leaves", branching=branching, depth=depth))
    if answer != leaves:
        twice = "The leaf at the end of the best line is counted twice."
        fail(
            f"It returned {show(answer)}, but with {branching} moves in each state the minimal "
            f"tree has {leaves:,} at depth {depth}.",
            misconception=twice if answer == leaves + 1 else "",
        )


def expect_right_on_draughts(solution: Solution, analysis: Analysis) -> None:
    """The answer is a draughts position's recorded value, with a move that achieves it."""
    state, depth, true_value, places = analysis
    answer = solution.call(solution.question, game=Given(Draughts), state=state, depth=depth)
    value, move = as_sequence(answer, "The answer, (value, move),", 2)
    best = [Draughts().successors(state)[place] for place in places]
    if as_number(value, "The value") != true_value or move not in best:
        fail(
            f"At depth {depth} it returned {show(answer)}, but the value is {true_value}, and a "
            f"move that achieves it is {show(best[0])}. `draughts.diagram` draws a position."
        )
