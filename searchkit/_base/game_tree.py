"""A two-player game written out move by move."""

import itertools
import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic

from searchkit._base.errors import UsageError
from searchkit._base.protocols import State


class GameTree(Generic[State]):
    """A `Game` made of each state's moves and values. A state with no moves ends the game.

    >>> game = GameTree("A", {"A": ["B", "C"], "C": ["D"]}, {"B": 3, "D": -1})
    >>> game.successors("A"), game.max_to_move("C"), game.is_over("B")
    (['B', 'C'], False, True)
    >>> game.value("B"), game.value("C")
    (3, 0)

    A value that is left out is 0. Several moves may lead to one state, if turns still alternate.
    """

    def __init__(
        self,
        start: State,
        moves: Mapping[State, Iterable[State]],
        values: Mapping[State, float],
        max_starts: bool = True,
    ) -> None:
        self.start = start
        self.moves = {state: tuple(children) for state, children in moves.items()}
        self.values = dict(values)
        self.max_starts = max_starts
        self._max_to_move: dict[State, bool] = {}
        level, turn = [start], max_starts
        for _ in range(len(self.moves) + 1):
            for state in level:
                if self._max_to_move.setdefault(state, turn) != turn:
                    raise UsageError(f"Turns must alternate, but either side can reach {state!r}.")
            level = list(dict.fromkeys(c for state in level for c in self.moves.get(state, ())))
            turn = not turn
        if level:
            raise UsageError(f"A game must end, but play can go round a cycle to {level[0]!r}.")

    @staticmethod
    def nested(tree: float | Sequence[Any], max_starts: bool = True) -> "GameTree[str]":
        """A game from nested lists of payoffs. Its states are A, B, C, ..., row by row.

        >>> game = GameTree.nested([[3, 5], 4])
        >>> game.successors("A"), game.successors("B"), game.value("C")
        (['B', 'C'], ['D', 'E'], 4)
        """
        names = letters()
        moves: dict[str, list[str]] = {}
        values: dict[str, float] = {}
        waiting = [(next(names), tree)]
        for state, below in waiting:
            if isinstance(below, str):
                raise UsageError(f"A nested game holds only lists and numbers, not {below!r}.")
            if isinstance(below, Sequence):
                moves[state] = [next(names) for _ in below]
                waiting += zip(moves[state], below)
            else:
                values[state] = below
        return GameTree("A", moves, values, max_starts)

    @property
    def states(self) -> list[State]:
        """Every state that play can reach, nearest first."""
        return list(self._max_to_move)

    def max_to_move(self, state: State) -> bool:
        """Whether it is Max's turn."""
        return self._max_to_move[self._known(state)]

    def is_over(self, state: State) -> bool:
        """Whether the state has no moves."""
        return not self.moves.get(self._known(state))

    def successors(self, state: State) -> list[State]:
        """The states one move away, in the order given."""
        return list(self.moves.get(self._known(state), ()))

    def value(self, state: State) -> float:
        """For Max: the payoff if the game is over, or else a static estimate."""
        return self.values.get(self._known(state), 0)

    def fields(self) -> dict[str, Any]:
        """The arguments that build this game, without what play cannot reach."""
        fields = {
            "start": self.start,
            "moves": {s: self.successors(s) for s in self.states if not self.is_over(s)},
            "values": {s: self.values[s] for s in self.states if s in self.values},
        }
        return fields if self.max_starts else fields | {"max_starts": False}

    def _known(self, state: State) -> State:
        if state not in self._max_to_move:
            raise UsageError(f"{state!r} is not a state of this game.")
        return state

    def __repr__(self) -> str:
        return f"GameTree({', '.join(f'{k}={v!r}' for k, v in self.fields().items())})"


def letters() -> Iterator[str]:
    """Names for states: A to Z, then AA, AB, and so on."""
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=length))
