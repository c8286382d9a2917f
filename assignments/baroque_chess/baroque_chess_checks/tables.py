"""Games whose states say nothing but their keys, and the promises of table_search."""

from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any, Self

from searchkit import GameTree
from searchkit.answers import count, frozen, is_hashable, show
from searchkit.arguments import Given, Hosted
from searchkit.causes import Inquiry, cause
from searchkit.failure import Failure, fail
from searchkit.games import RARE_GAMES, GameCase, GameRun, expect_value_and_move, facts_of
from searchkit.solution import Solution

Line = tuple[Any, ...]  # the positions from the start to a state

SLACK = 10
CORNERS = [RARE_GAMES[0], replace(RARE_GAMES[2], any_part=False)]


class Keyed(Hosted):
    """A `GameTree` in which each path to a position is a state of its own. The first is 0."""

    kind = "Game"
    methods = ("max_to_move", "is_over", "successors", "value", "key")

    def __init__(self, start: Any, moves: Any, values: Any, max_starts: bool = True) -> None:
        super().__init__()
        self.tree = GameTree(start, moves, values, max_starts)
        self.most, self.expanded, self.paths = 100_000, list[Line](), list[Line]()
        self._numbers = {position: n for n, position in enumerate(self.tree.states)}
        self._states: dict[Line, int] = {}

    def begin(self) -> Self:
        self._state((self.tree.start,))
        return self

    def source(self) -> Given:
        return Given(keyed_game, **self.tree.fields())

    def max_to_move(self, state: Any) -> bool:
        return self.tree.max_to_move(self._path(state)[-1])

    def is_over(self, state: Any) -> bool:
        return self.tree.is_over(self._path(state)[-1])

    def value(self, state: Any) -> float:
        return self.tree.value(self._path(state)[-1])

    def key(self, state: Any) -> int:
        return self.key_of(self._path(state))

    def key_of(self, path: Line) -> int:
        return (self._numbers[path[-1]] ^ 2) << 40

    def successors(self, state: Any) -> list[int]:
        self.expanded.append(path := self._path(state))
        if len(self.expanded) > self.most:
            fail(f"It was stopped after {self.most:,} calls of successors.")
        return [self._state((*path, child)) for child in self.tree.successors(path[-1])]

    def _state(self, path: Line) -> int:
        if path not in self._states:
            state = self._states[path] = len(self.paths)
            self.paths.append(path)
            for method in ("max_to_move", "is_over", "value", "key"):
                self.send_ahead(method, state, getattr(self, method)(state))
        return self._states[path]

    def _path(self, state: Any) -> Line:
        if not isinstance(state, int) or state not in range(len(self.paths)):
            fail(f"Your code asked the game about {show(state)}, which is not a state.")
        return self.paths[state]


def keyed_game(**fields: Any) -> Keyed:
    return Keyed(**fields).begin()


def search(solution: Solution, case: GameCase, game: Keyed) -> GameRun:
    """The run, with the move as the name of its position."""
    answer = solution.call("table_search", game=game.begin(), state=0, depth=case.limit)
    if isinstance(answer, list | tuple) and len(answer) == 2 and answer[1] is not None:
        move = frozen(answer[1])
        names = {state: path[1] for state, path in enumerate(game.paths) if len(path) == 2}
        if not is_hashable(move) or move not in names:
            fail(f"It returned {show(answer)}, whose move is not a successor of the state.")
        answer = answer[0], names[move]
    return GameRun(case.game, case.limit, answer)


def expect_minimax(solution: Solution, case: GameCase, kind: type[Keyed] = Keyed) -> None:
    run = search(solution, case, kind(**_fields(case)))
    try:
        expect_value_and_move(run)
    except Failure as failure:
        failure.problem += " Positions are named here as in the game below, not by state."
        raise


def _fields(case: GameCase) -> dict[str, Any]:
    return GameTree.fields(case.game)


def lattice(rng: Random, plies: int, width: int) -> GameCase:
    """Each position leads to three of the next ply's."""
    levels = [[0], *(list(range(1 + n * width, 1 + (n + 1) * width)) for n in range(plies))]
    moves = {s: rng.sample(below, 3) for level, below in pairwise(levels) for s in level}
    return GameCase(GameTree(0, moves, {s: rng.randrange(9) for s in levels[-1]}), plies)


def expect_few_expansions(solution: Solution, case: GameCase) -> GameRun:
    game = Keyed(**_fields(case))
    pairs = sum(map(len, facts_of(case.game).levels[: case.limit]))
    game.most = SLACK * pairs
    try:
        return search(solution, case, game)
    except Failure as failure:
        if len(game.expanded) > game.most:
            failure.problem += f" There are only {count(pairs, 'pair')} of a key and a depth."
        raise


class _ByPly(Keyed):
    def key_of(self, path: Line) -> int:
        return super().key_of(path) + (len(path) << 56)


class _ByPath(Keyed):
    def key_of(self, path: Line) -> int:
        return self._states[path] << 40


class _LowBits(Keyed):
    def key_of(self, path: Line) -> int:
        return 1 + (super().key_of(path) >> 40)


def _passes(inquiry: Inquiry, kind: type[Keyed]) -> bool:
    inquiry.solution.close()
    try:
        expect_minimax(inquiry.solution, inquiry.case, kind)
    except Failure:
        return False
    return True


@cause
def part_of_the_key(inquiry: Inquiry) -> str | None:
    """Only the lowest bits of a key are used, so different positions share an entry."""
    if not _passes(inquiry, Keyed) and _passes(inquiry, _LowBits):
        return "The same game is searched rightly when its keys are 1, 2, 3 and so on."
    return None


@cause
def other_depth(inquiry: Inquiry) -> str | None:
    """An entry of the table is used with another depth left than it was made for."""
    if not _passes(inquiry, Keyed) and _passes(inquiry, _ByPly):
        return "The same game is searched rightly when a position has another key at each ply."
    return None


@cause
def only_a_bound(inquiry: Inquiry) -> str | None:
    """An entry is used where it does not hold, as when a bound is taken for the exact value."""
    if not _passes(inquiry, _ByPly) and _passes(inquiry, _ByPath):
        return "It is right when no key is met twice, and wrong when one is met at the same ply."
    return None


@cause
def no_table(inquiry: Inquiry) -> str | None:
    """The keys save nothing: the search is the same whether or not a position is met again."""
    runs = []
    for kind in (Keyed, _ByPath):
        inquiry.solution.close()
        case = inquiry.case._replace(limit=6)
        search(inquiry.solution, case, game := kind(**_fields(case)))
        runs.append(game.expanded)
    if runs[0] == runs[1]:
        return f"At depth 6 it made the same {len(runs[0])} calls when no two states shared a key."
    return None


CAUSES = [part_of_the_key, other_depth, only_a_bound]
