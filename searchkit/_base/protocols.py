"""What a search or a game-playing function is given."""

from collections.abc import Callable
from typing import Protocol, TypeVar

State = TypeVar("State")
"""A state can be hashed and compared with `<`. It may be falsy, like `0` or `""`."""

Heuristic = Callable[[State], float]
"""An estimate of the cost from a state to a goal: never negative, and 0 at a goal."""


class Problem(Protocol[State]):
    """A space to search."""

    start: State

    def is_goal(self, state: State) -> bool:
        """Whether the search may stop here."""

    def successors(self, state: State) -> list[tuple[State, float]]:
        """A fresh list of (next state, step cost). Each call is one expansion."""


class Game(Protocol[State]):
    """A zero-sum game for two players who take turns."""

    def max_to_move(self, state: State) -> bool:
        """Whether it is Max's turn."""

    def is_over(self, state: State) -> bool:
        """Whether the game has ended."""

    def successors(self, state: State) -> list[State]:
        """A fresh list of the states one move away. It is empty when the game is over."""

    def value(self, state: State) -> float:
        """For Max: the payoff if the game is over, or else a static estimate."""
