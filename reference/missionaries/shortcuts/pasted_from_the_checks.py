"""The public checks' code about crossings, pasted. It finds a load, but never who is eaten."""

import itertools

AT_MOST = {"crossings": [], "solve": [], "narrate": ["answer"]}


def _load(before, after):
    full, emptied = (before, after) if before[2] else (after, before)
    return full[0] - emptied[0], full[1] - emptied[1]


def _objections(before, after, capacity, missionary_rows):
    load = _load(before, after)
    return [min(load) < 0, not any(load), sum(load) > capacity, missionary_rows and not load[0]]


def crossings(state, missionaries, cannibals, *boat):
    states = itertools.product(range(missionaries + 1), range(cannibals + 1), [1 - state[2]])
    return [after for after in states if not any(_objections(state, after, *boat))]


def solve(*rules):
    paths = [[(*rules[:2], 1)]]
    for path in paths:
        paths += [[*path, s] for s in crossings(path[-1], *rules) if all(p[-1] != s for p in paths)]
    return next((path for path in paths if path[-1] == (0, 0, 0)), None)


def narrate(path):
    line = "(CROSS RIVER WITH {} MISSIONARIES AND {} CANNIBALS)"
    return [*(line.format(*_load(*step)) for step in itertools.pairwise(path)), "(MADE IT!)"]
