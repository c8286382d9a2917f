"""Mazes: from a text file to a search problem, and hill climbing beside four other searches.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from maze_problem import Cell, Grid

from searchkit import Heuristic, Problem, State


def read_maze(text: str) -> tuple[Grid, Cell, Cell]:
    """Return (grid, entry, exit) for the text of a maze file. Raise ValueError if it is no maze."""
    raise NotImplementedError


def moves(grid: Grid, cell: Cell) -> list[Cell]:
    """Return the open cells above, below, left and right of an open cell, in any order."""
    raise NotImplementedError


def hill_climbing(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return any path to a goal, or None: depth-first, trying successors of least `h` first."""
    raise NotImplementedError


def depth_first(problem: Problem[State]) -> list[State] | None:
    """Return any path to a goal, or None, always going on from the newest state."""
    raise NotImplementedError


def breadth_first(problem: Problem[State]) -> list[State] | None:
    """Return a path to a goal with the fewest steps, or None, searching level by level."""
    raise NotImplementedError


def greedy(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return any path to a goal, or None, always expanding a frontier state of least `h`."""
    raise NotImplementedError


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` is consistent."""
    raise NotImplementedError
