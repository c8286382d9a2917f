"""Avoids only the states on its own path, so its work grows exponentially."""

import itertools

from solution import crossings

LOSES = "effort"


def solve(*rules):
    def paths(path, steps):
        if steps == 0:
            yield path
            return
        for after in crossings(path[-1], *rules):
            if after not in path:
                yield from paths([*path, after], steps - 1)

    for steps in itertools.count():
        path = None
        for path in paths([(*rules[:2], 1)], steps):
            if path[-1] == (0, 0, 0):
                return path
        if path is None:
            break
    return None
