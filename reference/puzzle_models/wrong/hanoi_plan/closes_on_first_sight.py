"""An A* that keeps the first way to each state, though a shorter one may be found later."""

import heapq

from solution import hanoi_bound, hanoi_moves


def hanoi_plan(state, pegs):
    frontier, seen = [(0, state, [state])], {state}
    while True:
        _, last, path = heapq.heappop(frontier)
        if set(last) == {pegs - 1}:
            return path
        for after in set(hanoi_moves(last, pegs)) - seen:
            seen.add(after)
            heapq.heappush(frontier, (len(path) + hanoi_bound(after, pegs), after, [*path, after]))
