"""Games for your searches: Connect Four made of your own rules, and small trees with playouts."""

import random
from collections.abc import Callable, Iterable
from typing import Generic, Protocol

from searchkit import Game, GameTree, State

ROWS, COLUMNS = 6, 7
EMPTY = "." * (ROWS * COLUMNS)


def as_text(board: str) -> str:
    """A board to print, with the columns' numbers below it."""
    rows = [board[start : start + COLUMNS] for start in range(0, len(board), COLUMNS)]
    return "\n".join(" ".join(row) for row in [*rows, "0123456"])


class SampledGame(Game[State], Protocol[State]):
    """A `Game` that can be played out at random."""

    def playout(self, state: State) -> float:
        """The payoff for Max, from -1 to 1, of one game of random moves from this state."""


def _play_out(game: Game[State], state: State, rng: random.Random) -> float:
    while not game.is_over(state):
        state = rng.choice(game.successors(state))
    return game.value(state)


class SampledTree(GameTree[State]):
    """A `GameTree` with playouts."""

    def __init__(self, *args: object, seed: int = 0, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)  # type: ignore[arg-type]
        self._rng = random.Random(seed)

    def playout(self, state: State) -> float:
        """As in `SampledGame`."""
        return _play_out(self, state, self._rng)


class LongGame(Generic[State]):
    """A `SampledTree` made so long that only playouts can tell how it ends.

    Each of its endings is put off for 1,000 plies, whose moves change nothing. Until then every
    value is 0. A state is the tree's state, and an "l" or an "r" for each of those plies so far.
    """

    DELAY = 1000

    def __init__(self, *args: object, seed: int = 0, **kwargs: object) -> None:
        self.tree = SampledTree[State](*args, seed=seed, **kwargs)
        self.start = (self.tree.start, "")

    def max_to_move(self, state: tuple[State, str]) -> bool:
        """Whether it is Max's turn."""
        return self.tree.max_to_move(state[0]) == (len(state[1]) % 2 == 0)

    def is_over(self, state: tuple[State, str]) -> bool:
        """Whether the ending has come at last."""
        return len(state[1]) == self.DELAY

    def successors(self, state: tuple[State, str]) -> list[tuple[State, str]]:
        """The tree's moves while it has any, and after that two of no consequence."""
        place, delay = state
        if not self.tree.is_over(place):
            return [(child, "") for child in self.tree.successors(place)]
        return [] if self.is_over(state) else [(place, delay + "l"), (place, delay + "r")]

    def value(self, state: tuple[State, str]) -> float:
        """The payoff if the game is over, and otherwise 0."""
        return self.tree.value(state[0]) if self.is_over(state) else 0

    def playout(self, state: tuple[State, str]) -> float:
        """As in `SampledGame`."""
        return self.tree.playout(state[0])


class ConnectFour:
    """A `SampledGame` whose states are boards. It calls the four functions that you give it."""

    def __init__(
        self,
        moves: Callable[[str], Iterable[int]],
        play: Callable[[str, int], str],
        winner: Callable[[str], str | None],
        evaluate: Callable[[str], float] = lambda _: 0,
        seed: int | None = None,
    ) -> None:
        self.moves, self.play, self.winner, self.evaluate = moves, play, winner, evaluate
        self._rng = random.Random(seed)

    def max_to_move(self, state: str) -> bool:
        """Whether it is X's turn."""
        return state.count(".") % 2 == 0

    def is_over(self, state: str) -> bool:
        """Whether the board is full, or someone has won."""
        return "." not in state or self.winner(state) is not None

    def successors(self, state: str) -> list[str]:
        """The boards one move away."""
        return [self.play(state, column) for column in self.moves(state)]

    def value(self, state: str) -> float:
        """1 if X has won, -1 if O has, 0 for a draw, and otherwise the evaluation."""
        if won := self.winner(state):
            return 1 if won == "X" else -1
        return self.evaluate(state) if "." in state else 0

    def playout(self, state: str) -> float:
        """As in `SampledGame`."""
        while columns := list(self.moves(state)):
            state = self.play(state, self._rng.choice(columns))
        return self.value(state)
