"""Remembers counts by the set of spare pieces, which forgets how many of each are left."""

import solution


def count_solutions(pieces, rows, cols):
    known = {}

    def below(placed):
        spare = frozenset(tuple(p) for index, p in enumerate(pieces) if index not in dict(placed))
        edge = tuple(solution.rotate(pieces[index], turns) for index, turns in placed[-cols:])
        if spare and (key := (len(placed), spare, edge)) not in known:
            fitting = solution.extensions(pieces, rows, cols, placed)
            known[key] = sum(below((*placed, new)) for new in fitting)
        return known[key] if spare else 1

    return below(())
