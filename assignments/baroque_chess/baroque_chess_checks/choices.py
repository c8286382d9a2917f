"""Games that are settled at a known depth, and the promises of choose_move."""

import math
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from searchkit import GameTree
from searchkit.answers import count, frozen, show
from searchkit.arguments import Given, Hosted
from searchkit.causes import Inquiry, cause
from searchkit.failure import Failure, fail
from searchkit.games import GameCase, draw_game, facts_of, mirrored, planted_game, revalued
from searchkit.pictures import Picture
from searchkit.solution import Solution

PAIR = "The pair (value, move) is returned, where only the move is asked for."
WORST = "The move that is worst for the side to move is chosen."
SHALLOW = "The move is chosen by the successors' own values, with no look at the replies."
ONE_TOO_MANY = "The budget is checked one call too late."


class Choice(NamedTuple):
    game: GameTree[Any]
    depth: int
    more: int  # plies, for which the lines that get that deep go on
    budget: int


class Settled(Hosted):
    """A `GameTree` that goes on for `more` plies beyond `depth`, with no change of value."""

    kind = "Game"
    methods = ("max_to_move", "is_over", "successors", "value")

    def __init__(self, depth: int, more: int, **fields: Any) -> None:
        super().__init__()
        self.tree, self._depth, self._more = GameTree(**fields), depth, more
        self.most, self.calls = math.inf, 0
        self.places: list[tuple[Any, int]] = []  # each state's position in the tree, and its ply
        self._children: dict[int, list[int]] = {}
        self._state(self.tree.start, 0)

    def source(self) -> Given:
        return Given(Settled, self._depth, self._more, **self.tree.fields())

    def max_to_move(self, state: Any) -> bool:
        return self.tree.max_starts == (self._place(state)[1] % 2 == 0)

    def is_over(self, state: Any) -> bool:
        position, ply = self._place(state)
        return self.tree.is_over(position) if ply < self._depth else ply == self._depth + self._more

    def value(self, state: Any) -> float:
        return self.tree.value(self._place(state)[0])

    def successors(self, state: Any) -> list[int]:
        position, ply = self._place(state)
        self.calls += 1
        if self.calls > self.most:
            fail(f"It was stopped at call {self.calls:,} of successors: over twice its budget.")
        if state not in self._children:
            below = [] if self.is_over(state) else self.tree.successors(position) or [position] * 3
            self._children[state] = [self._state(each, ply + 1) for each in below]
        return list(self._children[state])

    def _state(self, position: Any, ply: int) -> int:
        self.places.append((position, ply))
        state = len(self.places) - 1
        for method in ("max_to_move", "is_over", "value"):
            self.send_ahead(method, state, getattr(self, method)(state))
        return state

    def _place(self, state: Any) -> tuple[Any, int]:
        if not isinstance(state, int) or state not in range(len(self.places)):
            fail(f"Your code asked the game about {show(state)}, which is not a state.")
        return self.places[state]


def choice(rng: Random, side: str, depth: int, moves: int, goes: int, budget: float) -> Choice:
    depth = min(depth, 2) if moves > 20 else depth
    widths = [moves, *[rng.choice([2, 3]) if depth < 4 else 2] * (depth - 1)]
    is_ragged = 1 < moves < 20 and rng.random() < 0.4
    for _ in range(12):  # for a game in which a search that is a little short goes wrong
        game: GameTree[Any] = planted_game(rng, widths, fewest_moves=2 if is_ragged else None)
        *shallow, best = map(facts_of(game).best_moves, range(1, depth + 1))
        if best not in shallow[-2:] or moves == 1:
            break
    game = revalued(game, lambda place, size: (place - size // 2) / 10 ** len(str(size)))
    game = mirrored(game) if side == "min" else game
    levels = facts_of(game).levels[:depth]
    calls = sum(
        (depth - ply) * sum(not game.is_over(s) for s in level) for ply, level in enumerate(levels)
    )
    return Choice(game, depth, goes, math.ceil(budget * calls / 0.75))


def decided() -> Iterator[Choice]:
    """Short games that are won, drawn or lost whatever is played, or but for one move."""
    trees: list[Any] = [
        [-1, -1],
        [[-1, 1], [0, -1]],
        [[[-1, -1]], [[-1], 1], [-1]],
        [-1, [[0, -1]], [-1, 1]],
        [[0, 1], [1, 1], [1, -1]],
        [0, [1, [1, 0]], -1],
        [1, [1]],
        [[0], 0],
    ]
    for game in (each for tree in map(GameTree.nested, trees) for each in (tree, mirrored(tree))):
        yield from (Choice(game, facts_of(game).height, 0, budget) for budget in (30, 200))


def run(solution: Solution, case: Choice) -> tuple[Settled, Any]:
    def play() -> tuple[Settled, Any]:
        game = Settled(case.depth, case.more, **GameTree.fields(case.game))
        game.most = 2 * case.budget
        return game, solution.call("choose_move", game=game, state=0, budget=case.budget)

    return solution.remember(case, play)


def draw(case: Choice) -> Picture:
    return draw_game(GameCase(case.game, case.depth))


def expect_best_move(case: Choice, game: Settled, answer: Any) -> None:
    moves = {state: position for state, (position, ply) in enumerate(game.places) if ply == 1}
    if (move := frozen(answer)) not in moves:
        is_pair = isinstance(move, tuple) and len(move) == 2 and move[1] in moves
        problem = f"It returned {show(answer)}, which is not a successor of the state."
        fail(problem, misconception=PAIR * is_pair)
    facts, sign = facts_of(case.game), 1 if case.game.max_starts else -1
    worth = {state: facts.value_at(position, case.depth - 1) for state, position in moves.items()}
    ranked = sorted(moves, key=lambda state: sign * worth[state])
    if worth[move] != worth[best := ranked[-1]]:
        is_greedy = move == max(moves, key=lambda state: sign * game.value(state))
        fail(
            f"With a budget of {case.budget}, of which it used {game.calls}, it chose successor "
            f"number {move}. At depth {case.depth}, which settles the game, that is worth "
            f"{worth[move]} for Max. But {'Max' if sign > 0 else 'Min'} is to move, and number "
            f"{best} is worth {worth[best]}.",
            misconception=SHALLOW if is_greedy else WORST * (move == ranked[0]),
        )


def expect_within_budget(case: Choice, game: Settled) -> None:
    if game.calls > case.budget:
        fail(
            f"It made {count(game.calls, 'call')} of successors, with a budget of {case.budget}.",
            misconception=ONE_TOO_MANY * (game.calls == case.budget + 1),
        )


def _passes(inquiry: Inquiry, case: Choice) -> bool:
    try:
        expect_best_move(case, *run(inquiry.solution, case))
    except Failure:
        return False
    return True


@cause
def one_side(inquiry: Inquiry) -> str | None:
    """The search is right for one side only."""
    case = inquiry.case
    others = [case._replace(budget=case.budget + n) for n in (0, 1, 5, 20 * case.budget)]
    mirror = mirrored(case.game)
    if all(not _passes(inquiry, c) and _passes(inquiry, c._replace(game=mirror)) for c in others):
        return "At four budgets it was wrong on this game, and right with the sides swapped."
    return None


@cause
def unfinished_pass(inquiry: Inquiry) -> str | None:
    """The move comes from a pass that the budget cut short."""
    case = inquiry.case
    if case.more and _passes(inquiry, case._replace(more=0, budget=20 * case.budget)):
        game, _ = run(inquiry.solution, case)
        went_deeper = max(ply for _, ply in game.places) > case.depth
        if went_deeper and game.calls >= case.budget and inquiry.failure.status == "failed":
            return "It is right if the game is short enough for every pass to finish."
    return None


CAUSES = [one_side, unfinished_pass]
