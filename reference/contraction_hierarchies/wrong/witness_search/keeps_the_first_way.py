"""Marks a junction when it is pushed."""

import heapq

CAUSE = "first way"


def witness_search(roads, source, avoid, limit):
    costs, waiting = {source: 0}, [(0, source)]
    while waiting:
        so_far, junction = heapq.heappop(waiting)
        for after, cost in roads.successors(junction):
            if after not in costs and after != avoid and so_far + cost <= limit:
                costs[after] = so_far + cost
                heapq.heappush(waiting, (so_far + cost, after))
    return costs
