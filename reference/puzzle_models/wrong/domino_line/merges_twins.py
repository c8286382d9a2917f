"""Keeps the dominoes in a set."""

import solution


def domino_line(dominoes):
    return solution.domino_line(tuple(set(dominoes)))
