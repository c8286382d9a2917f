"""Goes through the spare dominoes only twice, to see whether they hang together."""

import solution


def can_follow(end, dominoes):
    odd, reached = {end}, {end}
    for a, b in dominoes:
        odd ^= {a} ^ {b}
    for domino in dominoes * 2:
        if reached.intersection(domino):
            reached.update(domino)
    return len(odd) == 1 and all(a in reached for a, _ in dominoes)


solution.can_follow = can_follow
