"""Mazes: from a text file to a search problem, and hill climbing beside four other searches.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
import heapq
from collections.abc import Callable

### END SOLUTION
from maze_problem import Cell, Grid

from searchkit import Heuristic, Problem, State


### BEGIN SOLUTION
def size_on(lines: list[str], index: int, noun: str) -> int:
    """The number of rows or columns that a line gives."""
    word = lines[index].strip() if index < len(lines) else ""
    if not word.isdecimal() or int(word) < 2:
        raise ValueError(f"line {index + 1} should be the number of {noun}, 2 or more: {word!r}")
    return int(word)


def only_gap(grid: Grid, row: int, noun: str) -> Cell:
    """The one open cell in a row."""
    if (gaps := sum(grid[row])) != 1:
        raise ValueError(f"line {row + 3} should have one space, for the {noun}, but has {gaps}")
    return row, grid[row].index(True)


def dive(problem: Problem[State], rank: Callable[[State], float]) -> list[State] | None:
    """Search depth-first, trying each state's successors in order of `rank`."""
    frontier = [[problem.start]]
    expanded = set()
    while frontier:
        path = frontier.pop()
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in expanded:
            expanded.add(path[-1])
            children = sorted((child for child, _ in problem.successors(path[-1])), key=rank)
            frontier += [[*path, child] for child in reversed(children)]
    return None


def best_first(
    problem: Problem[State], f: Callable[[list[State], float], float]
) -> list[State] | None:
    """Always go on from a waiting path of least `f(path, cost)`, and expand each state once."""
    frontier = [(0.0, 0.0, [problem.start])]
    expanded = set()
    while frontier:
        _, cost, path = heapq.heappop(frontier)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in expanded:
            expanded.add(path[-1])
            for child, step in problem.successors(path[-1]):
                longer = [*path, child]
                heapq.heappush(frontier, (f(longer, cost + step), cost + step, longer))
    return None


### END SOLUTION
def read_maze(text: str) -> tuple[Grid, Cell, Cell]:
    """Return (grid, entry, exit) for the text of a maze file. Raise ValueError if it is no maze."""
    ### BEGIN SOLUTION
    lines = text.rstrip().splitlines()
    rows, columns = size_on(lines, 0, "rows"), size_on(lines, 1, "columns")
    if len(lines) - 2 != rows:
        raise ValueError(f"line 1 promises {rows} rows, but the maze has {len(lines) - 2}")
    grid = []
    for number, line in enumerate(lines[2:], 3):
        if line[columns:].strip():
            raise ValueError(f"line {number} is wider than the maze's {columns} columns")
        grid.append([character == " " for character in line[:columns].ljust(columns)])
    return grid, only_gap(grid, 0, "entry"), only_gap(grid, rows - 1, "exit")
    ### END SOLUTION


def moves(grid: Grid, cell: Cell) -> list[Cell]:
    """Return the open cells above, below, left and right of an open cell, in any order."""
    ### BEGIN SOLUTION
    row, column = cell
    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return [
        (r, c) for r, c in around if 0 <= r < len(grid) and 0 <= c < len(grid[r]) and grid[r][c]
    ]
    ### END SOLUTION


def hill_climbing(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return any path to a goal, or None: depth-first, trying successors of least `h` first."""
    ### BEGIN SOLUTION
    return dive(problem, h)
    ### END SOLUTION


def depth_first(problem: Problem[State]) -> list[State] | None:
    """Return any path to a goal, or None, always going on from the newest state."""
    ### BEGIN SOLUTION
    return dive(problem, lambda _: 0)
    ### END SOLUTION


def breadth_first(problem: Problem[State]) -> list[State] | None:
    """Return a path to a goal with the fewest steps, or None, searching level by level."""
    ### BEGIN SOLUTION
    return best_first(problem, lambda path, _: len(path))
    ### END SOLUTION


def greedy(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return any path to a goal, or None, always expanding a frontier state of least `h`."""
    ### BEGIN SOLUTION
    return best_first(problem, lambda path, _: h(path[-1]))
    ### END SOLUTION


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` is consistent."""
    ### BEGIN SOLUTION
    return best_first(problem, lambda path, cost: cost + h(path[-1]))
    ### END SOLUTION
