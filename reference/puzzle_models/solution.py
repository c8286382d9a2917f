"""Modelling puzzles: from a description to a state space, and from a relaxation to a heuristic.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
import heapq
import itertools
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

### END SOLUTION
from searchkit import Heuristic, Problem, State

Towers = tuple[int, ...]  # the peg of each disc, smallest disc first
Domino = tuple[int, int]


### BEGIN SOLUTION
@dataclass
class Puzzle(Generic[State]):
    """A problem in which every move costs 1."""

    start: State
    moves: Callable[[State], list[State]]
    goals: list[State]

    def is_goal(self, state: State) -> bool:
        return state in self.goals

    def successors(self, state: State) -> list[tuple[State, float]]:
        return [(child, 1) for child in self.moves(state)]


def fits(tile: str, placed: list[str], cols: int) -> bool:
    """Whether the tile may come next: none of its quadrants meets an equal one."""
    row, col = divmod(len(placed), cols)
    # For each earlier neighbour: whether it exists, how far back it is, and who meets whom.
    neighbours = [
        (col > 0, 1, [(0, 1), (3, 2)]),
        (row > 0, cols, [(0, 3), (1, 2)]),
        (row > 0 and col > 0, cols + 1, [(0, 2)]),
        (row > 0 and col < cols - 1, cols - 1, [(1, 3)]),
    ]
    return all(
        tile[mine] != placed[-back][theirs]
        for exists, back, meetings in neighbours
        if exists
        for mine, theirs in meetings
    )


def can_follow(end: int, dominoes: list[Domino]) -> bool:
    """Euler's test of whether all the dominoes make a line that begins with this number."""
    halves = Counter([end, *itertools.chain(*dominoes)])
    reached = {end}
    for _ in halves:
        reached |= {pips for each in dominoes if reached.intersection(each) for pips in each}
    return sum(times % 2 for times in halves.values()) == 1 and len(reached) == len(halves)


### END SOLUTION
def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` never overestimates."""
    ### BEGIN SOLUTION
    costs = {problem.start: 0.0}
    frontier = [(0.0, 0.0, [problem.start])]
    while frontier:
        _, to_beat, path = heapq.heappop(frontier)
        state, cost = path[-1], -to_beat  # negated, so that ties go to the longer path
        if cost > costs[state]:
            continue
        if problem.is_goal(state):
            return path
        for child, step in problem.successors(state):
            if cost + step < costs.get(child, math.inf):
                costs[child] = cost + step
                heapq.heappush(frontier, (cost + step + h(child), -costs[child], [*path, child]))
    return None
    ### END SOLUTION


def coin_moves(row: str) -> list[str]:
    """Return the trimmed rows made by moving two adjacent coins to the right."""
    ### BEGIN SOLUTION
    wide = row + ".."
    return [
        (wide[:i] + ".." + wide[i + 2 : j] + wide[i : i + 2] + wide[j + 2 :]).strip(".")
        for i, j in itertools.combinations(range(len(row) + 1), 2)
        if "." not in wide[i : i + 2] and wide[j : j + 2] == ".."
    ]
    ### END SOLUTION


def coin_bound(row: str) -> float:
    """Return a lower bound on the moves that sort the row."""
    ### BEGIN SOLUTION
    joints = sum(a == b != "." for a, b in itertools.pairwise(row))
    coins = len(row) - row.count(".")
    return math.ceil((coins - 2 - joints) / 2)
    ### END SOLUTION


def coin_plan(row: str) -> list[str]:
    """Return the rows from this one to a sorted one, with the fewest moves."""
    ### BEGIN SOLUTION
    ones, twos = "1" * row.count("1"), "2" * row.count("2")
    return a_star(Puzzle(row, coin_moves, [ones + twos, twos + ones]), coin_bound) or []
    ### END SOLUTION


def hanoi_moves(state: Towers, pegs: int) -> list[Towers]:
    """Return the states made by moving one top disc to an empty peg or onto a larger disc."""
    ### BEGIN SOLUTION
    return [
        (*state[:disc], peg, *state[disc + 1 :])
        for disc, here in enumerate(state)
        if here not in state[:disc]
        for peg in range(pegs)
        if peg not in state[: disc + 1]
    ]
    ### END SOLUTION


def hanoi_bound(state: Towers, pegs: int) -> float:
    """Return a lower bound on the moves that bring every disc to the last peg."""
    ### BEGIN SOLUTION
    unsettled = list(itertools.dropwhile(lambda peg: peg == pegs - 1, reversed(state)))
    # Each must step aside and then go home, except the lowest disc of each other peg.
    return 2 * len(unsettled) - len(set(unsettled) - {pegs - 1})
    ### END SOLUTION


def hanoi_plan(state: Towers, pegs: int) -> list[Towers]:
    """Return the states from this one to all discs on the last peg, with the fewest moves."""
    ### BEGIN SOLUTION
    puzzle = Puzzle(state, lambda each: hanoi_moves(each, pegs), [(pegs - 1,) * len(state)])
    return a_star(puzzle, lambda each: hanoi_bound(each, pegs)) or []
    ### END SOLUTION


def tile_layout(tiles: tuple[str, ...], rows: int, cols: int) -> list[str] | None:
    """Return the tiles, turned and in board order, so that they are in equilibrium, or None."""
    ### BEGIN SOLUTION
    frontier: list[tuple[list[str], tuple[str, ...]]] = [([], tiles)]
    while frontier:
        placed, spare = frontier.pop()
        if len(placed) == rows * cols:
            return placed
        for index, tile in enumerate(spare):
            for turned in dict.fromkeys(tile[turn:] + tile[:turn] for turn in range(4)):
                if fits(turned, placed, cols):
                    frontier.append(([*placed, turned], spare[:index] + spare[index + 1 :]))
    return None
    ### END SOLUTION


def domino_line(dominoes: tuple[Domino, ...]) -> list[Domino] | None:
    """Return all the dominoes in a line, flipped so that touching halves are equal, or None."""
    ### BEGIN SOLUTION
    frontier: list[tuple[list[Domino], list[Domino]]] = [([], list(dominoes))]
    while frontier:
        line, spare = frontier.pop()
        if line and not can_follow(line[-1][1], spare):
            continue
        if not spare:
            return line
        for index, (a, b) in enumerate(spare):
            for domino in ((a, b), (b, a)):
                if not line or line[-1][1] == domino[0]:
                    frontier.append(([*line, domino], spare[:index] + spare[index + 1 :]))
    return None
    ### END SOLUTION
