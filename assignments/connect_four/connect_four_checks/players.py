"""The promises about the moves that the two players choose in small games."""

from typing import Any

from four_games import SampledTree

from connect_four_checks.trees import TinyGame, deepening_costs
from searchkit import GameTree
from searchkit.answers import frozen, show
from searchkit.arguments import Given
from searchkit.failure import fail
from searchkit.games import GameCase, GameRun, WatchedGame
from searchkit.solution import Solution

ROUNDS = 200  # the budget for a tiny game
SMALL_BUDGET = 24


def stop_at_twice(budget: int, calls: int, method: str) -> None:
    """Fail a search that has used its budget twice over."""
    if calls > 2 * budget:
        fail(
            f"It was stopped at call {calls} of {method}, which is more than twice its "
            f"budget of {budget}."
        )


class MeteredTree(WatchedGame):
    """A game that stops a search which has used its budget twice over."""

    methods = (*WatchedGame.methods, "playout")  # type: ignore[assignment]
    sends_values_ahead = True  # which saves time, and hides the calls of `value`

    def __init__(self, case: GameCase, function: str, seed: int = 0) -> None:
        super().__init__(case.game)
        self._sampling = function == "mcts_move"
        self._fields = case.game.fields() | ({"seed": seed} if self._sampling else {})
        self._sampled = SampledTree[Any](**self._fields)
        self._limit, self._playouts = case.limit, 0

    def source(self) -> Given:
        """The game, written out."""
        return Given(SampledTree if self._sampling else GameTree, **self._fields)

    def successors(self, state: Any) -> list[Any]:
        """As in `Game`."""
        children = super().successors(state)
        if not self._sampling:
            stop_at_twice(self._limit, len(self.expanded), "successors")
        for child in children if self.sends_values_ahead else ():
            self.send_ahead("value", child, self.game.value(child))
        return children

    def playout(self, state: Any) -> float:
        """As in `SampledGame`."""
        if not self._sampling:
            fail("It called playout, which only mcts_move may use.")
        self._playouts += 1
        stop_at_twice(self._limit, self._playouts, "playout")
        return self.value(state) if self.is_over(state) else self._sampled.playout(state)


def expect_a_move(solution: Solution, case: GameCase, seed: int = 0) -> GameRun:
    """The answer is one of the moves."""
    tree, budget = case
    metered = MeteredTree(case, solution.question, seed)
    # Counting is slow, so a larger budget is watched only in a game that tempts a search beyond it.
    is_watched = budget <= SMALL_BUDGET or deepening_costs(tree)[-1] > 2 * budget
    game = metered if is_watched else metered.source()
    answer = solution.call(solution.question, game=game, state=tree.start, budget=budget)
    run = GameRun(tree, budget, answer)
    if frozen(answer) not in (moves := tree.successors(tree.start)):
        run.fail(
            f"With a budget of {budget} it returned {show(answer)}, "
            f"which is not among the moves, {show(moves)}.",
            depth=1,
        )
    return run


def expect_deep_enough(solution: Solution, case: GameCase) -> None:
    """The move is best at a depth no less than a quarter of the budget would reach."""
    run = expect_a_move(solution, case)
    depth = sum(4 * cost <= case.limit for cost in deepening_costs(case.game))
    best_at = run.facts.best_moves
    if depth and all(
        frozen(run.answer) not in best_at(d) for d in range(depth, run.facts.height + 1)
    ):
        run.fail(
            f"With a budget of {case.limit} it returned {show(run.answer)}. A quarter of that "
            f"takes plain minimax through depth {depth}, where the best move is "
            f"{show(best_at(depth)[0])}. Your move is not best there, or at any greater depth.",
            depth=depth,
        )


def expect_convergence(solution: Solution, tiny: TinyGame) -> None:
    """`mcts_move` returns the move that is best under perfect play."""
    run = expect_a_move(solution, GameCase(tiny.game, ROUNDS), tiny.seed)
    facts, move = run.facts, frozen(run.answer)
    if move not in (best := facts.best_moves(facts.height)):
        run.fail(
            f"With a budget of {ROUNDS} it returned {show(move)}, which pays Max "
            f"{facts.value_at(move, facts.height):g} under best play. "
            f"{'Max' if tiny.game.max_starts else 'Min'} is to move, and {show(best[0])} pays "
            f"{facts.value_at(best[0], facts.height):g}.",
            depth=facts.height,
        )
