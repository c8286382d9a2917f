"""The class tournament, and the players of the match against Greedy."""

from collections.abc import Sequence
from random import Random
from typing import Any

from baroque_referee import Position, after

from searchkit import matches
from searchkit.arguments import Given
from searchkit.matches import Contest, Player
from searchkit.solution import Solution

BUDGET = 150


class Arena(matches.Arena):
    """One move of a game."""

    def source(self) -> Given:
        """The nearest that a student has: the same game under their own rules."""
        from baroque_boards import Baroque

        return Given(Baroque)


def player_of(solution: Solution, allowed: int = BUDGET) -> Player:
    """A submission's `choose_move`, which forfeits after `allowed` expansions."""

    def player(moves: Sequence[str], rng: Random) -> Any:
        arena = Arena(after(moves), allowed, rng.randrange(10_000))
        return arena.move_of(solution.call("choose_move", game=arena, state=0, budget=BUDGET))

    return player


def greedy(moves: Sequence[str], rng: Random) -> str:
    """The move of best value, with ties broken by chance."""
    position = after(moves)
    sign, children = 1 if position.max_to_move else -1, position.children()

    def merit(move: str) -> tuple[float, float]:
        payoff = children[move].payoff
        return sign * (children[move].estimate if payoff is None else payoff), rng.random()

    return max(children, key=merit)


def _rows(moves: Sequence[str]) -> list[str]:
    board = after(moves).board
    return [board[first : first + 8] for first in range(0, 64, 8)]


CONTEST = Contest(
    start=Position(),
    players={"choose_move": player_of},
    board=_rows,
    sides=("SBCLIFK", "sbclifk"),
    seconds=30,
    names=("White", "Black"),
)
