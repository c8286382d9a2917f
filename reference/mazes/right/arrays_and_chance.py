"""NumPy for the grid, and one priority queue for all five searches, with ties broken by chance."""

import random
from dataclasses import dataclass, field
from queue import PriorityQueue

import numpy as np


def read_maze(text):
    first, second, *lines = text.rstrip().splitlines()
    shape = int(first), int(second)
    grid = np.array([list(line.rstrip(" ").ljust(shape[1])) for line in lines]) == " "
    if grid.shape != shape or min(shape) < 2:
        raise ValueError(f"expected {shape}, found {grid.shape}")
    (entry,), (way_out,) = np.flatnonzero(grid[0]), np.flatnonzero(grid[-1])
    return grid, (0, entry), (shape[0] - 1, way_out)


def moves(grid, cell):
    cells = np.argwhere(grid)
    return {tuple(each) for each in cells[np.abs(cells - cell).sum(axis=1) == 1]}


@dataclass(order=True)
class Node:
    priority: tuple
    state: object = field(compare=False)
    parent: "Node | None" = field(compare=False, default=None)
    depth: int = field(compare=False, default=0)
    g: float = field(compare=False, default=0)

    def path(self):
        return [*(self.parent.path() if self.parent else []), self.state]


def run(problem, priority):
    frontier, closed = PriorityQueue(), set()
    frontier.put(Node((), problem.start))
    while not frontier.empty():
        node = frontier.get()
        if node.state in closed:
            continue
        closed.add(node.state)
        arcs = problem.successors(node.state)
        if problem.is_goal(node.state):
            return node.path()
        for state, cost in arcs:
            child = Node((), state, node, node.depth + 1, node.g + cost)
            child.priority = (priority(child), random.random())
            frontier.put(child)
    return None


def hill_climbing(problem, h):
    return run(problem, lambda node: (-node.depth, h(node.state)))


def depth_first(problem):
    return run(problem, lambda node: -node.depth)


def breadth_first(problem):
    return run(problem, lambda node: node.depth)


def greedy(problem, h):
    return run(problem, lambda node: h(node.state))


def a_star(problem, h):
    return run(problem, lambda node: node.g + h(node.state))
