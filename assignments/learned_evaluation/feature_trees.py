"""Small games with features, for examples and tests."""

from collections.abc import Mapping, Sequence

Vector = list[float]


class FeatureTree:
    """A game that is written out. It starts at "A", and a state with no moves has a payoff.

    >>> features = {"A": [1], "B": [0], "C": [2], "D": [3]}
    >>> game = FeatureTree({"A": "BC", "C": "D"}, features, {"B": 1, "D": -1})
    >>> game.successors("A"), game.max_to_move("C"), game.features("C"), game.payoff("B")
    (['B', 'C'], False, [2], 1)
    """

    def __init__(
        self,
        moves: Mapping[str, Sequence[str]],
        features: Mapping[str, Sequence[float]],
        payoffs: Mapping[str, float],
        max_starts: bool = True,
    ) -> None:
        self._moves, self._features, self._payoffs = moves, features, payoffs
        self._is_max, waiting = {"A": max_starts}, ["A"]
        for state in waiting:
            self._is_max |= dict.fromkeys(self.successors(state), not self._is_max[state])
            waiting += self.successors(state)

    def max_to_move(self, state: str) -> bool:
        """Whether it is Max's turn."""
        return self._is_max[state]

    def is_over(self, state: str) -> bool:
        """Whether the state has no moves."""
        return not self._moves.get(state)

    def successors(self, state: str) -> list[str]:
        """The states one move away."""
        return list(self._moves.get(state, ()))

    def features(self, state: str) -> Vector:
        """A fresh list."""
        return list(self._features[state])

    def payoff(self, state: str) -> float:
        """For Max, in a game that is over."""
        if not self.is_over(state):
            raise ValueError(f"The game is not over at {state!r}, so it has no payoff yet.")
        return self._payoffs[state]
