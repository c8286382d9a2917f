"""Games with chance in them: what one offers, one that is written out, and the dice game Pig."""

from collections.abc import Mapping, Sequence
from typing import Generic, Protocol

from searchkit import Game, State

PigState = tuple[int, int, int, str]  # Max's score, Min's score, the pot, and what happens next


class ChanceGame(Game[State], Protocol[State]):
    """A `Game` in which, at some states, chance moves. Turns need not alternate."""

    def is_chance(self, state: State) -> bool:
        """Whether chance moves next. If so, ask for `outcomes`, and not for `successors`."""

    def outcomes(self, state: State) -> list[tuple[State, float]]:
        """A fresh list of (next state, probability). The probabilities add up to 1."""


class ChanceTree(Generic[State]):
    """A `ChanceGame` written out. A state with no moves ends it, and a value left out is 0.

    >>> game = ChanceTree({"A": ["B", "C"]}, {}, {"C": [("D", 0.25), ("E", 0.75)]}, {"D": 8})
    >>> game.max_to_move("A"), game.is_chance("C"), game.is_over("B"), game.value("D")
    (True, True, True, 8)
    """

    def __init__(
        self,
        max_moves: Mapping[State, Sequence[State]],
        min_moves: Mapping[State, Sequence[State]],
        chances: Mapping[State, Sequence[tuple[State, float]]],
        values: Mapping[State, float],
    ) -> None:
        self.max_moves = max_moves
        self.min_moves = min_moves
        self.chances = chances
        self.values = values

    def max_to_move(self, state: State) -> bool:
        """Whether Max chooses the next move."""
        return state in self.max_moves

    def is_chance(self, state: State) -> bool:
        """Whether chance moves next."""
        return state in self.chances

    def is_over(self, state: State) -> bool:
        """Whether nobody moves, not even chance."""
        return not (self.successors(state) or self.outcomes(state))

    def successors(self, state: State) -> list[State]:
        """The states that the player may choose among."""
        return list(self.max_moves.get(state) or self.min_moves.get(state, ()))

    def outcomes(self, state: State) -> list[tuple[State, float]]:
        """The states that chance may bring, with their probabilities."""
        return list(self.chances.get(state, ()))

    def value(self, state: State) -> float:
        """For Max: the payoff if the game is over, or else a static estimate."""
        return self.values.get(state, 0)


class Pig:
    """Roll a die as often as you dare. A 1 empties the pot and ends your turn; any other face is
    added to the pot. Hold, and the pot is added to your score. The first to the goal wins.

    What happens next is "max" or "min" for a choice, and "max rolls" or "min rolls" for chance.
    """

    start: PigState = (0, 0, 0, "max")

    def __init__(self, goal: int = 20) -> None:
        self.goal = goal

    def max_to_move(self, state: PigState) -> bool:
        """Whether Max chooses the next move."""
        return state[3] == "max"

    def is_chance(self, state: PigState) -> bool:
        """Whether the die is in the air."""
        return state[3].endswith("rolls")

    def is_over(self, state: PigState) -> bool:
        """Whether someone has scored the goal."""
        return max(state[:2]) >= self.goal

    def successors(self, state: PigState) -> list[PigState]:
        """Roll, and then hold if there is something in the pot."""
        maxs, mins, pot, turn = state
        if self.is_over(state) or self.is_chance(state):
            return []
        roll = (maxs, mins, pot, f"{turn} rolls")
        hold = (maxs + pot, mins, 0, "min") if turn == "max" else (maxs, mins + pot, 0, "max")
        return [roll, hold] if pot else [roll]

    def outcomes(self, state: PigState) -> list[tuple[PigState, float]]:
        """The six faces."""
        if not self.is_chance(state):
            return []
        maxs, mins, pot, turn = state
        player, other = ("max", "min") if turn == "max rolls" else ("min", "max")
        faces = [(maxs, mins, pot + face, player) for face in range(2, 7)]
        return [(after, 1 / 6) for after in [(maxs, mins, 0, other), *faces]]

    def value(self, state: PigState) -> float:
        """1 or -1 at the end. Before that, Max's lead with the pot, over twice the goal."""
        maxs, mins, pot, turn = state
        if self.is_over(state):
            return 1 if maxs > mins else -1
        maxs, mins = (maxs + pot, mins) if turn.startswith("max") else (maxs, mins + pot)
        return (min(maxs, self.goal) - min(mins, self.goal)) / (2 * self.goal)
