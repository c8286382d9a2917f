"""Every strategy of a small game. What the game is worth follows from these by definition.

Their number grows doubly exponentially: a game with a hundred leaves can have billions.
"""

import itertools
import math
from collections.abc import Callable
from functools import cache
from typing import Any

from searchkit._base.game_tree import GameTree

MOST_STRATEGIES = 1000
MOST_STATES = 300


def is_small(game: GameTree[Any]) -> bool:
    """Whether Max has few enough strategies to list."""

    @cache
    def strategies(state: Any) -> int:
        counts = [*map(strategies, game.successors(state))] or [1]
        return min(MOST_STRATEGIES + 1, (sum if game.max_to_move(state) else math.prod)(counts))

    return len(game.states) <= MOST_STATES and strategies(game.start) <= MOST_STRATEGIES


def worth_by_listing(game: GameTree[Any]) -> Callable[[Any, int], float]:
    """What a state of a small game is worth at a depth: the most that a strategy makes sure of."""

    @cache
    def strategies(state: Any, depth: int) -> list[frozenset[Any]]:
        """For each of Max's strategies, the states at which play can end."""
        if depth == 0 or game.is_over(state):
            return [frozenset([state])]
        after = [strategies(child, depth - 1) for child in game.successors(state)]
        if game.max_to_move(state):
            return list(itertools.chain(*after))
        return [frozenset().union(*replies) for replies in itertools.product(*after)]

    @cache
    def worth(state: Any, depth: int) -> float:
        return max(min(map(game.value, ends)) for ends in strategies(state, depth))

    return worth
