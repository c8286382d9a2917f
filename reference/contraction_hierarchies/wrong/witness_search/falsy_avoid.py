"""Takes junction 0 for nothing to avoid."""

import heapq

LOSES = "corners"
CAUSE = ("falsy", "avoid")


def witness_search(roads, source, avoid, limit):
    settled = {}
    waiting = [(0, source)]
    while waiting:
        so_far, junction = heapq.heappop(waiting)
        if junction not in settled:
            settled[junction] = so_far
            for after, cost in roads.successors(junction):
                if not (avoid and after == avoid) and so_far + cost <= limit:
                    heapq.heappush(waiting, (so_far + cost, after))
    return settled
