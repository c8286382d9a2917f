"""Node objects, one loop for all, lazy deletion, ties broken at random, and deques for paths."""

from __future__ import annotations

import queue
import random
from collections import deque
from dataclasses import dataclass, field
from fractions import Fraction


@dataclass(order=True)
class Node:
    rank: float
    luck: float = field(default_factory=random.random)
    state: object = field(default=None, compare=False)
    parent: Node | None = field(default=None, compare=False)
    g: float = 0
    depth: int = 0

    def path(self):
        node, path = self, deque()
        while node:
            path.appendleft(node.state)
            node = node.parent
        return path


def explore(problem, rank, worth_expanding):
    frontier = queue.PriorityQueue()
    frontier.put(Node(0, state=problem.start))
    while not frontier.empty():
        node = frontier.get()
        if problem.is_goal(state=node.state):
            return node.path()
        if worth_expanding(node):
            for state, cost in problem.successors(node.state):
                child = Node(0, state=state, parent=node, g=node.g + cost, depth=node.depth + 1)
                child.rank = rank(child)
                frontier.put(child)
    return None


def once(measure=lambda node: 0):
    """Expand a state the first time, and again only if it measures less than before."""
    least = {}

    def worth_expanding(node):
        if node.state in least and least[node.state] <= measure(node):
            return False
        least[node.state] = measure(node)
        return True

    return worth_expanding


def depth_first(problem):
    return explore(problem, lambda node: -node.depth, once())


def breadth_first(problem):
    return explore(problem, lambda node: node.depth, once())


def iterative_deepening(problem):
    limit, deepest = 0, 0

    def worth_expanding(node):
        nonlocal deepest
        if node.parent and node.state in node.parent.path():
            return False
        deepest = max(deepest, node.depth)
        return node.depth < limit

    while deepest >= limit - 1:
        if path := explore(problem, lambda node: -node.depth, worth_expanding):
            return path
        limit += 1
    return None


def uniform_cost(problem):
    return explore(problem, lambda node: node.g, once())


def greedy(problem, h):
    return explore(problem, lambda node: h(node.state), once())


def a_star(problem, h):
    return explore(problem, lambda node: node.g + h(node.state), once(lambda node: node.g))


def safe_scale(roads, longitude):
    return 1 / max(
        abs(longitude[a] - longitude[b]) / Fraction(km) for a in roads for b, km in roads[a].items()
    )
