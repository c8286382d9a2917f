"""Goes everywhere."""

import heapq

CAUSE = "avoid"


def witness_search(roads, source, avoid, limit):
    settled = {}
    waiting = [(0, source)]
    while waiting:
        so_far, junction = heapq.heappop(waiting)
        if junction not in settled:
            settled[junction] = so_far
            for after, cost in roads.successors(junction):
                if so_far + cost <= limit:
                    heapq.heappush(waiting, (so_far + cost, after))
    return settled
