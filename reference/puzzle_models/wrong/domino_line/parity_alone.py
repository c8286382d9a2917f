"""Prunes by odd numbers, but never asks whether the spare dominoes hang together."""

import solution

LOSES = "pruning"


def can_follow(end, dominoes):
    odd = {end}
    for a, b in dominoes:
        odd ^= {a} ^ {b}
    return len(odd) == 1


solution.can_follow = can_follow
