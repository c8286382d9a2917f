"""Solving games: AND/OR graphs, working back from the end, and playing against a die.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from typing import Any

from dice_games import ChanceGame

from searchkit import State

AndOr = dict[State, tuple[str, list[State]]]  # each node's kind, "and" or "or", and its children
Tree = tuple[State, list[Any]]  # a node, and the trees below it
Moves = dict[State, list[State]]
Table = dict[State, tuple[str, int | None]]  # "won", "lost" or "drawn", and the depth


def is_solved(graph: AndOr[State], node: State) -> bool:
    """Return whether the node is solved."""
    raise NotImplementedError


def solution_tree(graph: AndOr[State], node: State) -> Tree[State] | None:
    """Return a solution tree of the node, as (node, subtrees), or None if it is not solved."""
    raise NotImplementedError


def retrograde(moves: Moves[State]) -> Table[State]:
    """Return each position's (outcome, depth) for the player to move. With no move, they lose."""
    raise NotImplementedError


def perfect_move(moves: Moves[State], table: Table[State], position: State) -> State | None:
    """Return a move that wins soonest, keeps a draw or loses latest; None if there is no move."""
    raise NotImplementedError


def last_one_loses(pennies: int, most: int) -> int | None:
    """Return how many pennies, from 1 to `most`, to take to be sure of winning, or None."""
    raise NotImplementedError


def expectiminimax(game: ChanceGame[State], state: State, depth: int) -> tuple[float, State | None]:
    """Return the expected value for Max, `depth` plies ahead, and a move that achieves it."""
    raise NotImplementedError
