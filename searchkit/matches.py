"""The referee of a game between two players, in an assignment's checks or in a tournament."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol, Self

from searchkit.answers import show
from searchkit.arguments import Hosted
from searchkit.failure import Failure
from searchkit.solution import Solution

__all__ = ["Arena", "Contest", "Forfeit", "Outcome", "Player", "Position", "referee"]

Player = Callable[[Sequence[Any], Random], Any]  # from the moves so far, to the next one


class Position(Protocol):
    """The referee's own state of a game. It is hashable, and never reaches a student's code."""

    @property
    def max_to_move(self) -> bool:
        """Whether it is Max's turn."""

    @property
    def payoff(self) -> float | None:
        """For Max, from -1 to 1, or None if the game goes on."""

    @property
    def estimate(self) -> float:
        """For Max, strictly between -1 and 1."""

    def children(self) -> Mapping[Any, Self]:
        """The position after each move. A move is plain data, such as a column's number."""

    def playout(self, rng: Random) -> float:
        """The payoff of random play."""


class Forfeit(Failure):
    """An illegal move, or one over the budget. It loses one game."""


class Arena(Hosted):
    """One move of a game. States are numbers that say nothing, and the present one is 0.

    The budget counts calls of `successors`. For a search that `samples`, it counts playouts.
    """

    kind = "Game"
    methods = ("max_to_move", "is_over", "successors", "value", "playout")

    def __init__(self, position: Position, budget: int, seed: int, samples: bool = False) -> None:
        super().__init__()
        self._budget, self._samples = budget, samples
        self._rng = Random(seed)
        self._positions: list[Position] = []
        self._names: dict[Position, int] = {}
        self._moves: dict[int, list[int]] = {}
        self._expansions = self._playouts = 0
        self._name(position)

    def max_to_move(self, state: Any) -> bool:
        """As in `Game`."""
        return self._position(state).max_to_move

    def is_over(self, state: Any) -> bool:
        """As in `Game`."""
        return self._position(state).payoff is not None

    def value(self, state: Any) -> float:
        """As in `Game`."""
        position = self._position(state)
        return position.estimate if (payoff := position.payoff) is None else payoff

    def successors(self, state: Any) -> list[int]:
        """As in `Game`, in an order that does not give the moves away."""
        position = self._position(state)
        if state not in self._moves:
            children = list(position.children().values())
            self._rng.shuffle(children)
            self._moves[state] = [self._name(child) for child in children]
        self._expansions += 1
        if self._samples and len(self._moves) > 2 * self._budget:
            raise Forfeit(f"it expanded more than {2 * self._budget} different states")
        if not self._samples and self._expansions > self._budget:
            raise Forfeit(f"it called successors more than {self._budget} times")
        return list(self._moves[state])

    def playout(self, state: Any) -> float:
        """The payoff of random play."""
        self._playouts += 1
        if self._playouts > (most := self._budget if self._samples else 0):
            raise Forfeit(f"it called playout more than {most} times")
        return self._position(state).playout(self._rng)

    def move_of(self, answer: Any) -> Any:
        """The move that an answer stands for."""
        if answer not in self._moves.get(0, ()):
            raise Forfeit(f"it returned {show(answer)}, which is not a successor of the state")
        chosen = self._position(answer)
        return next(m for m, child in self._positions[0].children().items() if child == chosen)

    def _name(self, position: Position) -> int:
        if (name := self._names.setdefault(position, new := len(self._positions))) == new:
            self._positions.append(position)
            payoff = position.payoff
            self.send_ahead("is_over", name, payoff is not None)
            self.send_ahead("max_to_move", name, position.max_to_move)
            if not self._samples or payoff is not None:
                self.send_ahead("value", name, position.estimate if payoff is None else payoff)
        return name

    def _position(self, state: Any) -> Position:
        if type(state) is int and 0 <= state < len(self._positions):
            return self._positions[state]
        if not isinstance(state, int | float) or state not in range(len(self._positions)):
            raise Forfeit(f"it asked about {show(state)}, which is not a state")
        return self._positions[int(state)]


class Outcome(NamedTuple):
    """How a game went. If a player failed to move, that player has lost."""

    moves: tuple[Any, ...]
    payoff: float  # for Max
    failure: Failure | None = None


def referee(
    start: Position, players: Sequence[Player], rng: Random, opening: Sequence[Any] = ()
) -> Outcome:
    """Play a game between Max and Min, who take over after the opening's moves."""
    position, moves = start, tuple(opening)
    for move in moves:
        position = position.children()[move]
    while (payoff := position.payoff) is None:
        try:
            move = players[not position.max_to_move](moves, rng)
            if move not in list(children := position.children()):
                raise Forfeit(f"it chose {show(move)}, which is not a move")
        except Failure as failure:
            return Outcome(moves, -1 if position.max_to_move else 1, failure)
        position, moves = children[move], (*moves, move)
    return Outcome(moves, payoff)


@dataclass(frozen=True)
class Contest:
    """What a tournament plays. Declare it as `CONTEST`, in `contest.py`.

    That lies among the public checks, or in the reference's folder if its rules are a solution.
    """

    start: Position
    players: Mapping[str, Callable[[Solution], Player]]  # by question. The first is the usual one
    board: Callable[[Sequence[Any]], Sequence[str]]  # the rows after some moves, with "." for empty
    sides: tuple[str, str]  # the letters of Max's pieces, and of Min's
    seconds: float  # of CPU time, for all of one player's moves in a game
    opening: int = 2  # how many plies are drawn by lot
    names: tuple[str, str] | None = None  # of the sides, on a chequered board whose pieces move
