"""Small games for the two players, and the promises about the moves that they choose there."""

import itertools
from collections.abc import Iterator
from typing import Any

from four_games import SampledTree

from searchkit import GameTree
from searchkit.answers import frozen, show
from searchkit.arguments import Given
from searchkit.failure import fail
from searchkit.games import GameCase, GameRun, WatchedGame, facts_of, smaller_games
from searchkit.games.cases import for_both_sides, race
from searchkit.solution import Solution

nested = GameTree.nested
Trap = tuple[GameCase, int, str]  # a game and a budget, the playouts' seed, and what it catches


class MeteredTree(WatchedGame):
    """A game whose values are free. It stops a search that has used its budget twice over."""

    methods = (*WatchedGame.methods, "playout")  # type: ignore[assignment]

    def __init__(self, case: GameCase, counted: str, seed: int = 0) -> None:
        super().__init__(case.game)
        self._fields = case.game.fields() | ({"seed": seed} if counted == "playout" else {})
        self._sampled = SampledTree[Any](**self._fields)
        self._counted, self._limit, self._calls = counted, case.limit, 0

    def source(self) -> Given:
        """The game, written out."""
        return Given(SampledTree if self._counted == "playout" else GameTree, **self._fields)

    def successors(self, state: Any) -> list[Any]:
        """As in `Game`."""
        self._count("successors")
        children = super().successors(state)
        for child in children:
            self.send_ahead("value", child, self.game.value(child))
        return children

    def playout(self, state: Any) -> float:
        """As in `SampledGame`."""
        if self._counted != "playout":
            fail("It called playout, which only mcts_move may use.")
        self._count("playout")
        return self.value(state) if self.is_over(state) else self._sampled.playout(state)

    def _count(self, method: str) -> None:
        self._calls += method == self._counted
        if self._calls > 2 * self._limit:
            fail(
                f"It was stopped at call {self._calls} of {method}, which is more than twice its "
                f"budget of {self._limit}.",
                misconception="The budget is looked at too seldom, or not at all.",
            )


def squeezed(game: GameTree[Any]) -> GameTree[Any]:
    """The game with its values strictly between -1 and 1, and in the same order."""
    ranks = sorted({game.value(state) for state in game.states})
    scale = 2 ** len(ranks).bit_length()
    values = {s: (2 * ranks.index(game.value(s)) - len(ranks)) / scale for s in game.states}
    return GameTree(game.start, game.moves, values, game.max_starts)


def deepening_costs(game: GameTree[Any]) -> list[int]:
    """For d = 1, 2, ..., the expansions of plain minimax at depths 1 to d together."""
    levels = facts_of(game).levels[:-1]
    open_states = [sum(n for s, n in level.items() if not game.is_over(s)) for level in levels]
    return list(itertools.accumulate(itertools.accumulate(open_states)))


def with_a_budget(case: GameCase) -> GameCase:
    """The game, with just the budget that obliges a search to reach the case's depth."""
    costs = deepening_costs(case.game)
    return GameCase(squeezed(case.game), 4 * costs[min(case.limit, len(costs)) - 1])


def smaller_unfinished(case: GameCase) -> Iterator[GameCase]:
    """Simpler games that still have a move, under the same budget."""
    for game, budget in smaller_games(case):
        values = [abs(game.value(state)) for state in game.states]
        if budget == case.limit and not game.is_over(game.start) and max(values) < 1:
            yield GameCase(game, budget)


def deepening_traps() -> list[GameCase]:
    """Tiny budgets, long games, and budgets that run out at every stage of a pass."""
    # State 2 looks best at depth 1, but all that lies below it is bad for Max.
    values = {state: -0.5 if f"{state:b}"[:2] == "10" else 0.5 for state in range(2, 128)}
    mirage = GameTree(1, {s: [2 * s, 2 * s + 1] for s in range(1, 64)}, values | {2: 0.75})
    return for_both_sides(
        [
            *((nested([-0.5, 0.5, 0]), budget) for budget in (4, 1)),
            *((nested([[0.5, -0.5], [0, 0.25]]), budget) for budget in (16, 1, 2)),
            (GameTree(1, {1: [2, 0]}, {2: -0.5, 0: 0.5}), 4),
            *((squeezed(race(plies)), 4 * plies**2) for plies in (3, 9)),
            *((mirage, budget) for budget in range(16, 48, 3)),
        ]
    )


def sampling_traps() -> list[Trap]:
    """Games so small that 200 rounds see all of them many times over."""
    games = [
        (nested([-1, 1, 0]), [0], "Payoffs are for Max. Min should seek the lowest."),
        (
            nested([[1, -1, 1], [0]]),
            [0],
            "The opponent is taken to help, or to move at random. Grow the tree, and choose for "
            "the side to move at every level.",
        ),
        (
            nested([0, [[-0.5, 1]]]),
            [0, 1, 2],  # with the last, the best move begins with a run of bad playouts
            "A move is given up after a bad playout, or the tree does not grow below it.",
        ),
    ]
    return [
        (case, seed, why)
        for game, seeds, why in games
        for seed in seeds
        for case in for_both_sides([(game, 200)])
    ]


def _choose(solution: Solution, function: str, game: MeteredTree, budget: int) -> GameRun:
    start = game.game.start
    run = GameRun(game.game, budget, solution.call(function, game=game, state=start, budget=budget))
    if frozen(run.answer) not in (moves := game.game.successors(start)):
        run.fail(
            f"With a budget of {budget} it returned {show(run.answer)}, "
            f"which is not among the moves, {show(moves)}.",
            depth=1,
        )
    return run


def expect_deep_enough(solution: Solution, case: GameCase) -> None:
    """The move is best at a depth no less than a quarter of the budget would reach."""
    run = _choose(solution, "deepening_move", MeteredTree(case, "successors"), case.limit)
    depth = sum(4 * cost <= case.limit for cost in deepening_costs(case.game))
    best_at = run.facts.best_moves
    if depth and all(
        frozen(run.answer) not in best_at(d) for d in range(depth, run.facts.height + 1)
    ):
        run.fail(
            f"With a budget of {case.limit} it returned {show(run.answer)}. A quarter of that "
            f"takes plain minimax through depth {depth}, where the best move is "
            f"{show(best_at(depth)[0])}. Your move is not best there, or at any greater depth.",
            "The search stops deepening too soon, or trusts a pass that the budget cut short."
            if depth > 1
            else "",
            depth=depth,
        )


def expect_a_move(solution: Solution, case: GameCase) -> None:
    """`mcts_move` returns one of the moves."""
    _choose(solution, "mcts_move", MeteredTree(case, "playout"), case.limit)


def expect_convergence(solution: Solution, trap: Trap) -> None:
    """`mcts_move` returns the move that is best under perfect play."""
    case, seed, misconception = trap
    run = _choose(solution, "mcts_move", MeteredTree(case, "playout", seed), case.limit)
    if frozen(run.answer) not in (best := run.facts.best_moves(run.facts.height)):
        run.fail(
            f"After {case.limit} rounds on a game of {len(case.game.states)} states it returned "
            f"{show(run.answer)}, but the best move is {show(best[0])}.",
            misconception,
            depth=run.facts.height,
        )
