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

    def choices(state: Any) -> list[list[Any]]:
        """For each choice that Max has here, where play may go next."""
        if game.is_over(state):
            return [[state]]
        moves = list(game.successors(state))
        return [[move] for move in moves] if game.max_to_move(state) else [moves]

    @cache
    def one_ply_on(states: frozenset[Any]) -> set[frozenset[Any]]:
        plans = itertools.product(*map(choices, states))
        return {frozenset(itertools.chain(*plan)) for plan in plans}

    # It works forwards. Backing values up from the leaves would be minimax, there to be pasted.
    @cache
    def strategies(state: Any, depth: int) -> set[frozenset[Any]]:
        """For each of Max's strategies, the states at which play can be after so many plies."""
        if depth == 0:
            return {frozenset([state])}
        return set().union(*map(one_ply_on, strategies(state, depth - 1)))

    @cache
    def worth(state: Any, depth: int) -> float:
        return max(min(map(game.value, ends)) for ends in strategies(state, depth))

    return worth
