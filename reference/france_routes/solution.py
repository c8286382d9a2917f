"""Routes across France: six ways to search, and a heuristic that never overestimates.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

### BEGIN SOLUTION
import heapq
import itertools
from collections import deque
from collections.abc import Callable

### END SOLUTION
from searchkit import Heuristic, Problem, State


### BEGIN SOLUTION
def path_to(state: State, parents: dict[State, State]) -> list[State]:
    """Follow the parents back to the start, which has none."""
    path = [state]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return path[::-1]


def best_first(
    problem: Problem[State], f: Callable[[State, float], float], reopen: bool = True
) -> list[State] | None:
    """Always expand a frontier state of least `f(state, cost so far)`."""
    costs = {problem.start: 0.0}
    parents: dict[State, State] = {}
    frontier = [(0.0, 0.0, problem.start)]
    while frontier:
        _, cost, state = heapq.heappop(frontier)
        if cost > costs[state]:
            continue  # a cheaper way to this state was found while it waited
        if problem.is_goal(state):
            return path_to(state, parents)
        for child, step in problem.successors(state):
            if child not in costs or (reopen and cost + step < costs[child]):
                costs[child] = cost + step
                parents[child] = state
                heapq.heappush(frontier, (f(child, costs[child]), costs[child], child))
    return None


### END SOLUTION
def depth_first(problem: Problem[State]) -> list[State] | None:
    """Return any path to a goal, or None, always going on from the newest state."""
    ### BEGIN SOLUTION
    frontier = [[problem.start]]
    expanded = set()
    while frontier:
        path = frontier.pop()
        state = path[-1]
        if problem.is_goal(state):
            return path
        if state not in expanded:
            expanded.add(state)
            frontier += [[*path, child] for child, _ in reversed(problem.successors(state))]
    return None
    ### END SOLUTION


def breadth_first(problem: Problem[State]) -> list[State] | None:
    """Return a path to a goal with the fewest steps, or None, searching level by level."""
    ### BEGIN SOLUTION
    frontier = deque([problem.start])
    parents: dict[State, State] = {}
    while frontier:
        state = frontier.popleft()
        if problem.is_goal(state):
            return path_to(state, parents)
        for child, _ in problem.successors(state):
            if child not in parents and child != problem.start:
                parents[child] = state
                frontier.append(child)
    return None
    ### END SOLUTION


def iterative_deepening(problem: Problem[State]) -> list[State] | None:
    """Return a path with the fewest steps, or None, by ever deeper depth-first passes."""
    ### BEGIN SOLUTION
    for limit in itertools.count():
        cut_off = False
        frontier = [[problem.start]]
        while frontier:
            path = frontier.pop()
            if problem.is_goal(path[-1]):
                return path
            if len(path) > limit:
                cut_off = True
            else:
                children = reversed(problem.successors(path[-1]))
                frontier += [[*path, child] for child, _ in children if child not in path]
        if not cut_off:
            break
    return None
    ### END SOLUTION


def uniform_cost(problem: Problem[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None."""
    ### BEGIN SOLUTION
    return best_first(problem, lambda _, cost: cost)
    ### END SOLUTION


def greedy(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return any path to a goal, or None, always expanding a frontier state of least `h`."""
    ### BEGIN SOLUTION
    return best_first(problem, lambda state, _: h(state), reopen=False)
    ### END SOLUTION


def a_star(problem: Problem[State], h: Heuristic[State]) -> list[State] | None:
    """Return a cheapest path to a goal, or None, provided that `h` never overestimates."""
    ### BEGIN SOLUTION
    return best_first(problem, lambda state, cost: cost + h(state))
    ### END SOLUTION


def safe_scale(roads: dict[str, dict[str, float]], longitude: dict[str, int]) -> float:
    """Return the largest k for which k times a difference in longitude is never too long.

    Too long means longer than the shortest drive between the two cities.
    """
    ### BEGIN SOLUTION
    # What holds for every road holds for every drive, so single roads are enough.
    return min(
        km / abs(longitude[a] - longitude[b])
        for a in roads
        for b, km in roads[a].items()
        if longitude[a] != longitude[b]
    )
    ### END SOLUTION
