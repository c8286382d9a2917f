"""The eight puzzle: heuristics, and two searches that make the most of them.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
import functools
import heapq
import itertools
import math

### END SOLUTION
from sliding_puzzle import GOAL, Board

from searchkit import Heuristic, Problem, State


### BEGIN SOLUTION
def squares_apart(a: int, b: int, n: int) -> int:
    """The rows plus the columns between two squares of an n x n board."""
    return abs(a // n - b // n) + abs(a % n - b % n)


@functools.cache
def distances_home(goal: Board) -> list[dict[int, int]]:
    """For each square, how far from home each tile would be there. The blank is never far."""
    n = math.isqrt(len(goal))
    return [
        {tile: squares_apart(square, home, n) if tile else 0 for home, tile in enumerate(goal)}
        for square in range(len(goal))
    ]


@functools.cache
def must_step_aside(line: Board, goal_line: Board) -> int:
    """The fewest tiles that must leave their own row or column to let the rest get in order."""
    homes = [goal_line.index(tile) for tile in line if tile and tile in goal_line]
    return len(homes) - max(
        size
        for size in range(len(homes) + 1)
        for staying in itertools.combinations(homes, size)
        if list(staying) == sorted(staying)
    )


ROWS = [slice(first, first + 3) for first in (0, 3, 6)]
COLUMNS = [slice(first, None, 3) for first in range(3)]
LINES = [(line, GOAL[line]) for line in ROWS + COLUMNS]


### END SOLUTION
def moves(board: Board) -> list[Board]:
    """Return the boards that are one slide away."""
    ### BEGIN SOLUTION
    n, blank = math.isqrt(len(board)), board.index(0)
    boards = []
    for square in (blank - n, blank - 1, blank + 1, blank + n):
        if 0 <= square < len(board) and squares_apart(square, blank, n) == 1:
            tiles = list(board)
            tiles[blank], tiles[square] = tiles[square], 0
            boards.append(tuple(tiles))
    return boards
    ### END SOLUTION


def is_solvable(board: Board, goal: Board) -> bool:
    """Return whether slides can turn the board into the goal, without searching."""
    ### BEGIN SOLUTION
    # A slide swaps two squares and moves the blank one step, so it flips both parities.
    homes = [goal.index(tile) for tile in board]
    inversions = sum(a > b for a, b in itertools.combinations(homes, 2))
    steps = squares_apart(board.index(0), goal.index(0), math.isqrt(len(board)))
    return inversions % 2 == steps % 2
    ### END SOLUTION


def misplaced(board: Board, goal: Board) -> int:
    """Return the number of tiles that are out of place. The blank is not a tile."""
    ### BEGIN SOLUTION
    return sum(tile not in (0, wanted) for tile, wanted in zip(board, goal))
    ### END SOLUTION


def manhattan(board: Board, goal: Board) -> int:
    """Return the sum, over the tiles, of the rows and columns between each and its place."""
    ### BEGIN SOLUTION
    return sum(distance[tile] for distance, tile in zip(distances_home(goal), board))
    ### END SOLUTION


def strong_heuristic(board: Board) -> float:
    """Return an estimate of the moves to GOAL that is never too high, and beats manhattan."""
    ### BEGIN SOLUTION
    # Linear conflict: a tile that steps out of its line and back makes two moves more.
    aside = sum(must_step_aside(board[line], goal_line) for line, goal_line in LINES)
    return manhattan(board, GOAL) + 2 * aside
    ### END SOLUTION


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` never overestimates."""
    ### BEGIN SOLUTION
    costs = {problem.start: 0.0}
    frontier = [(h(problem.start), 0.0, [problem.start])]  # (f, -g, path): ties go to the larger g
    while frontier:
        _, minus_g, path = heapq.heappop(frontier)
        state, g = path[-1], -minus_g
        if g > costs[state]:
            continue  # a cheaper way to this state was found while it waited
        if problem.is_goal(state):
            return path
        for child, step in problem.successors(state):
            if g + step < costs.get(child, math.inf):
                costs[child] = g + step
                heapq.heappush(frontier, (g + step + h(child), -(g + step), [*path, child]))
    return None
    ### END SOLUTION


def ida_star(problem: Problem[State], h: Heuristic[State]) -> list[State]:
    """Return a cheapest path to a goal, by depth-first passes under a growing bound on g + h.

    There is a path, every step costs more than 0, and `h` never overestimates.
    """
    ### BEGIN SOLUTION
    bound = h(problem.start)
    while True:
        least_cut_off = math.inf
        frontier = [(0.0, [problem.start])]
        while frontier:
            g, path = frontier.pop()
            if (f := g + h(path[-1])) > bound:
                least_cut_off = min(least_cut_off, f)
            elif problem.is_goal(path[-1]):
                return path
            else:
                arcs = reversed(problem.successors(path[-1]))
                frontier += [(g + step, [*path, s]) for s, step in arcs if s not in path]
        bound = least_cut_off
    ### END SOLUTION


def effective_branching_factor(nodes: int, depth: int) -> float:
    """Return the b >= 1 for which 1 + b + ... + b**depth == nodes, to within 0.001."""
    ### BEGIN SOLUTION
    low, high = 1.0, float(nodes)
    while high - low > 1e-6:
        b = (low + high) / 2
        if sum(b**level for level in range(depth + 1)) < nodes:
            low = b
        else:
            high = b
    return low
    ### END SOLUTION
