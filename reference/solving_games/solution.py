"""Solving games: AND/OR graphs, working back from the end, and playing against a die.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
from collections import deque

### END SOLUTION
from typing import Any

from dice_games import ChanceGame

from searchkit import State

AndOr = dict[State, tuple[str, list[State]]]  # each node's kind, "and" or "or", and its children
Tree = tuple[State, list[Any]]  # a node, and the trees below it
Moves = dict[State, list[State]]
Table = dict[State, tuple[str, int | None]]  # "won", "lost" or "drawn", and the depth


### BEGIN SOLUTION
def solution_trees(graph: AndOr[State]) -> dict[State, Tree[State]]:
    """A tree for every solved node, each built from trees that were finished before it."""
    trees: dict[State, Tree[State]] = {}
    known = -1
    while known < len(trees):
        known = len(trees)
        for node, (kind, children) in graph.items():
            ready = [trees[child] for child in children if child in trees]
            needed = len(children) if kind == "and" else 1
            if node not in trees and len(ready) >= needed:
                trees[node] = (node, ready[:needed])
    return trees


### END SOLUTION
def is_solved(graph: AndOr[State], node: State) -> bool:
    """Return whether the node is solved."""
    ### BEGIN SOLUTION
    return node in solution_trees(graph)
    ### END SOLUTION


def solution_tree(graph: AndOr[State], node: State) -> Tree[State] | None:
    """Return a solution tree of the node, as (node, subtrees), or None if it is not solved."""
    ### BEGIN SOLUTION
    return solution_trees(graph).get(node)
    ### END SOLUTION


def retrograde(moves: Moves[State]) -> Table[State]:
    """Return each position's (outcome, depth) for the player to move. With no move, they lose."""
    ### BEGIN SOLUTION
    predecessors: Moves[State] = {position: [] for position in moves}
    for position, successors in moves.items():
        for successor in successors:
            predecessors[successor].append(position)
    hopes = {position: len(moves[position]) for position in moves}
    table: Table[State] = dict.fromkeys(moves, ("drawn", None))
    queue = deque((position, "lost", 0) for position in moves if not moves[position])
    while queue:
        position, outcome, depth = queue.popleft()
        table[position] = (outcome, depth)
        for earlier in predecessors[position]:
            if hopes[earlier]:  # it is not settled yet
                hopes[earlier] = 0 if outcome == "lost" else hopes[earlier] - 1
                if not hopes[earlier]:
                    queue.append((earlier, "won" if outcome == "lost" else "lost", depth + 1))
    return table
    ### END SOLUTION


def perfect_move(moves: Moves[State], table: Table[State], position: State) -> State | None:
    """Return a move that wins soonest, keeps a draw or loses latest; None if there is no move."""
    ### BEGIN SOLUTION
    _, depth = table[position]
    wanted = None if depth is None else depth - 1
    return next((move for move in moves[position] if table[move][1] == wanted), None)
    ### END SOLUTION


def last_one_loses(pennies: int, most: int) -> int | None:
    """Return how many pennies, from 1 to `most`, to take to be sure of winning, or None."""
    ### BEGIN SOLUTION
    return (pennies - 1) % (most + 1) or None
    ### END SOLUTION


def expectiminimax(game: ChanceGame[State], state: State, depth: int) -> tuple[float, State | None]:
    """Return the expected value for Max, `depth` plies ahead, and a move that achieves it."""
    ### BEGIN SOLUTION
    if depth == 0 or game.is_over(state):
        return game.value(state), None

    def worth(child: State) -> float:
        return expectiminimax(game, child, depth - 1)[0]

    if game.is_chance(state):
        return sum(p * worth(child) for child, p in game.outcomes(state)), None
    best = max if game.max_to_move(state) else min
    return best((worth(child), child) for child in game.successors(state))
    ### END SOLUTION
