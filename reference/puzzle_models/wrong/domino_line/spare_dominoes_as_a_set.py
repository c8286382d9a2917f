"""Remembers dead ends by the kinds of spare domino, which forgets how many of each are left."""


def domino_line(dominoes):
    dead = set()

    def extend(line, spare):
        key = (line and line[-1][1], len(spare), frozenset(map(frozenset, spare)))
        if not spare or key in dead:
            return None if spare else line
        dead.add(key)
        for index, (a, b) in enumerate(spare):
            rest = spare[:index] + spare[index + 1 :]
            for laid in ((a, b), (b, a)):
                if (not line or line[-1][1] == laid[0]) and (found := extend((*line, laid), rest)):
                    return found
        return None

    return extend((), dominoes)
