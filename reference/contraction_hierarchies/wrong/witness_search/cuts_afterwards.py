"""Searches the whole map, and then drops what is too dear."""

import heapq

LOSES = "effort"
CAUSE = "will not return"


def witness_search(roads, source, avoid, limit):
    settled = {}
    waiting = [(0, source)]
    while waiting:
        so_far, junction = heapq.heappop(waiting)
        if junction not in settled:
            settled[junction] = so_far
            for after, cost in roads.successors(junction):
                if after != avoid:
                    heapq.heappush(waiting, (so_far + cost, after))
    return {each: cost for each, cost in settled.items() if cost <= limit}
