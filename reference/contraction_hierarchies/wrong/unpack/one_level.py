"""Does not unpack the halves."""

import itertools

CAUSE = "two halves"


def unpack(links, route):
    driven = route[:1]
    for before, after in itertools.pairwise(route):
        _, middle = links[before, after]
        driven += [after] if middle is None else [middle, after]
    return driven
