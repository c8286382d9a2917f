"""Modelling puzzles: from a description to a state space, and from a relaxation to a heuristic.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from searchkit import Heuristic, Problem, State

Towers = tuple[int, ...]  # the peg of each disc, smallest disc first
Domino = tuple[int, int]


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` never overestimates."""
    raise NotImplementedError


def coin_moves(row: str) -> list[str]:
    """Return the trimmed rows made by moving two adjacent coins to the right."""
    raise NotImplementedError


def coin_bound(row: str) -> float:
    """Return a lower bound on the moves that sort the row."""
    raise NotImplementedError


def coin_plan(row: str) -> list[str]:
    """Return the rows from this one to a sorted one, with the fewest moves."""
    raise NotImplementedError


def hanoi_moves(state: Towers, pegs: int) -> list[Towers]:
    """Return the states made by moving one top disc to an empty peg or onto a larger disc."""
    raise NotImplementedError


def hanoi_bound(state: Towers, pegs: int) -> float:
    """Return a lower bound on the moves that bring every disc to the last peg."""
    raise NotImplementedError


def hanoi_plan(state: Towers, pegs: int) -> list[Towers]:
    """Return the states from this one to all discs on the last peg, with the fewest moves."""
    raise NotImplementedError


def tile_layout(tiles: tuple[str, ...], rows: int, cols: int) -> list[str] | None:
    """Return the tiles, turned and in board order, so that they are in equilibrium, or None."""
    raise NotImplementedError


def domino_line(dominoes: tuple[Domino, ...]) -> list[Domino] | None:
    """Return all the dominoes in a line, flipped so that touching halves are equal, or None."""
    raise NotImplementedError
