"""The eight puzzle: heuristics, and two searches that make the most of them.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from sliding_puzzle import GOAL, Board

from searchkit import Heuristic, Problem, State


def moves(board: Board) -> list[Board]:
    """Return the boards that are one slide away."""
    raise NotImplementedError


def is_solvable(board: Board, goal: Board) -> bool:
    """Return whether slides can turn the board into the goal, without searching."""
    raise NotImplementedError


def misplaced(board: Board, goal: Board) -> int:
    """Return the number of tiles that are out of place. The blank is not a tile."""
    raise NotImplementedError


def manhattan(board: Board, goal: Board) -> int:
    """Return the sum, over the tiles, of the rows and columns between each and its place."""
    raise NotImplementedError


def strong_heuristic(board: Board) -> float:
    """Return an estimate of the moves to GOAL that is never too high, and beats manhattan."""
    raise NotImplementedError


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` never overestimates."""
    raise NotImplementedError


def ida_star(problem: Problem[State], h: Heuristic[State]) -> list[State]:
    """Return a cheapest path to a goal, by depth-first passes under a growing bound on g + h.

    There is a path, every step costs more than 0, and `h` never overestimates.
    """
    raise NotImplementedError


def effective_branching_factor(nodes: int, depth: int) -> float:
    """Return the b >= 1 for which 1 + b + ... + b**depth == nodes, to within 0.001."""
    raise NotImplementedError
