"""Takes junction 0 for no middle."""

import itertools

LOSES = "corners"
CAUSE = ("falsy", "no value at all")


def unpack(links, route):
    driven = route[:1]
    for before, after in itertools.pairwise(route):
        _, middle = links[before, after]
        driven += [after] if not middle else unpack(links, [before, middle, after])[1:]
    return driven
