"""Reads the link back, if there is one."""

import itertools

CAUSE = "One side"


def unpack(links, route):
    driven = route[:1]
    for before, after in itertools.pairwise(route):
        _, middle = links.get((after, before)) or links[before, after]
        driven += [after] if middle is None else unpack(links, [before, middle, after])[1:]
    return driven
