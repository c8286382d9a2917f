"""Keeps the first junction of each piece."""

import itertools

CAUSE = "twice"


def unpack(links, route):
    driven = route[:1]
    for before, after in itertools.pairwise(route):
        _, middle = links[before, after]
        driven += [after] if middle is None else unpack(links, [before, middle, after])
    return driven
