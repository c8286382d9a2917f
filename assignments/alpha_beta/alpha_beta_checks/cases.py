"""The cases and promises that only this assignment needs."""

import itertools
from collections.abc import Iterator
from functools import cache
from typing import Any

from draughts import Draughts, position
from hypothesis import strategies as st

from searchkit import GameTree
from searchkit.answers import as_int, as_sequence, show
from searchkit.arguments import Given
from searchkit.checks import Cases
from searchkit.failure import fail
from searchkit.games import (
    GameCase,
    GameRun,
    expect_value_and_move,
    facts_of,
    games,
    mirrored,
    smaller_games,
)
from searchkit.games.cases import for_both_sides, race
from searchkit.solution import Solution

MIDDLE_GAME = position(b=[1, 2, 3, 5, 6, 7, 10, 11, 12], w=[18, 21, 22, 23, 26, 27, 28, 30, 32])
# It takes three plies to see how.
WINS_A_MAN = position(b=[10, 15, 16], w=[21, 23, 24])

ONE_ORDER = "The moves are sorted the same way for both sides. Min likes low values."
LOSES_TIES = "Moves of equal value replace each other, as the keys of a dictionary do."


def budgets(count: int, *, leaves: int = 16, traps: bool = False) -> Cases[GameCase]:
    """Unfinished games, with budgets that run out at all stages and allow a look at every move."""

    def with_budget(case: GameCase, share: float) -> GameCase:
        facts = facts_of(case.game)
        calls = sum(facts.leaves(d) for d in range(1, min(case.limit, facts.height) + 1))
        return GameCase(case.game, max(round(share * calls), facts.leaves(1)))

    def fixed() -> list[GameCase]:
        just_enough = for_both_sides((race(plies), 8 * plies) for plies in (1, 2, 3, 4))
        sides = itertools.cycle([wavering(3), mirrored(wavering(3))])
        running_out = [GameCase(game, budget) for game, budget in zip(sides, range(5, 36))]
        forced = (GameTree.nested([[1, 2]]), 12)
        # The first pass is cheap, and the second is beyond the budget in any order.
        replies = {"B": "D", "C": "EFGHIJKLM"}
        values = {state: rank for rank, state in enumerate("BCDEFGHIJKLM")}
        one_pass = [(GameTree("A", {"A": order} | replies, values), 8) for order in ("BC", "CB")]
        others = for_both_sides([forced, *one_pass, (wavering(3), 140)])
        return [*just_enough, *running_out, *others]

    shares = st.sampled_from([4, 0.5, 4, 0.8, 1.5])
    strategy = st.builds(with_budget, games((3, 5), leaves=leaves, fewest_moves=2), shares)
    return Cases(strategy, count, fixed=fixed if traps else (), smaller=smaller_budgets)


def tiny_budgets() -> list[GameCase]:
    """Budgets too small to value every move."""
    return for_both_sides((GameTree.nested([1, 3, 4, 2]), budget) for budget in (3, 2, 1))


def smaller_budgets(case: GameCase) -> Iterator[GameCase]:
    """Simpler cases in which there is still a move to make, and something to spend."""
    return smaller_games(case, lambda c: c.limit > 0 and not c.game.is_over(c.game.start))


@cache
def wavering(height: int) -> GameTree[int]:
    """A game in which each depth has its own best move. The first and last moves are never best.

    Every value is negative, so a 0 that stands in for a value looks attractive.
    """
    moves: dict[int, list[int]] = {0: []}
    values: dict[int, float] = {}
    names = itertools.count(1)
    for best_at in range(height + 2):
        level = [next(names)]
        moves[0] += level
        for ply in range(1, height + 1):
            usual = -5 if 1 <= best_at <= height else -9
            values |= dict.fromkeys(level, -1 if ply == best_at else usual)
            if ply < height:
                moves |= {state: [next(names), next(names)] for state in level}
                level = [child for state in level for child in moves[state]]
    return GameTree(0, moves, values)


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


def expect_minimal_leaves(solution: Solution, shape: tuple[int, int]) -> None:
    """The answer agrees with a count of Knuth and Moore's three kinds of state, ply by ply."""
    branching, depth = shape
    answer = as_int(solution.call("minimal_leaves", branching=branching, depth=depth))
    needs_one, needs_all = 0, 0  # besides the one state on the best line
    for _ in range(depth):
        needs_one, needs_all = branching - 1 + branching * needs_all, needs_one
    if answer != (leaves := 1 + needs_one + needs_all):
        twice = "The leaf at the end of the best line is counted twice."
        fail(
            f"It returned {show(answer)}, but with {branching} moves in each state the minimal "
            f"tree has {leaves:,} at depth {depth}.",
            misconception=twice if answer == leaves + 1 else "",
        )


def expect_right_on_draughts(solution: Solution, function: str, state: str, depth: int) -> None:
    """The answer is a draughts position's value, with a move that achieves it."""
    answer = solution.call(function, game=Given(Draughts), state=state, depth=depth)
    expect_value_and_move(GameRun(written_out(state, depth), depth, answer))


@cache
def written_out(state: str, depth: int) -> GameTree[Any]:
    """The next few plies of draughts, which must be too few for a position to come again."""
    game, level = Draughts(), [state]
    moves: dict[str, list[str]] = {}
    for _ in range(depth):
        moves |= {each: game.successors(each) for each in level}
        level = list(dict.fromkeys(child for each in level for child in moves[each]))
    values = {each: game.value(each) for each in (*moves, *level)}
    return GameTree(state, moves, values, game.max_to_move(state))
